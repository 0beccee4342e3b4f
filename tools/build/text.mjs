// Ways to read and change GDScript as text.
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|#.*)/;

/** Applies `change` to each stretch of `text` that is neither a string nor a comment. */
export const inCode = (text, change) =>
  text
    .split(STRING_OR_COMMENT)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join('');

export const codeOnly = (text) => text.replace(new RegExp(STRING_OR_COMMENT, 'g'), '');

/** Cuts a script before each of its functions and fields. */
export const splitMembers = (text) => text.split(/^(?=(?:static )?(?:func|var) )/m);

/** The names of a function's parameters and locals. */
export const localsOf = (member) =>
  [...codeOnly(member).matchAll(/(?:\b(?:var|for) |[(,] ?)(\w+)(?=:| =| in )/g)].map((match) => match[1]);
