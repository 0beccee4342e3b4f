// Syntax that the converter turns into wrong GDScript without a word, as options for no-restricted-syntax.
const ban = (message, ...selectors) => ({ selector: selectors.join(', '), message });

/** Wrong in every compiled script. */
export const converterTraps = [
  ban('`++i` does nothing in GDScript, and `i++` is only a statement. Write `i += 1`.', 'UpdateExpression'),
  ban('An assignment cannot be used as a value.', ':not(ExpressionStatement) > AssignmentExpression'),
  ban('`continue` skips the step of a C-style loop. Write `for (const i of range(...))`.', 'ForStatement'),
  ban('`switch` does not fall through in GDScript. Write `if`.', 'SwitchStatement'),
  ban(
    'A ternary in the middle of a ternary regroups. Write `if`.',
    'ConditionalExpression > ConditionalExpression.consequent',
  ),
  ban('`**` groups the other way in GDScript. Multiply, or call pow().', 'BinaryExpression[operator="**"]'),
  ban(
    '`not` binds more loosely than a comparison in GDScript.',
    'BinaryExpression > UnaryExpression.left[operator="!"]',
  ),
  ban('The key of a shorthand property is dropped. Write `{ a: a }`, or use a class.', 'Property[shorthand=true]'),
  ban(
    '`as` converts nothing. Call int() or float().',
    'TSAsExpression > TSTypeReference > Identifier[name=/^(int|float)$/]',
  ),
  ban(
    'A decorator here is dropped. Use a gd.getset field with `// @gd.eval: @export` above it.',
    'MethodDefinition[kind=/^[gs]et$/] > Decorator',
    'PropertyDefinition[value.callee.property.name="getset"] > Decorator',
  ),
  ban(
    '`import type` leaves out the preload.',
    'ImportDeclaration[importKind="type"]',
    'ImportSpecifier[importKind="type"]',
  ),
  ban('`Array<T>` loses its element type. Write `T[]`.', 'TSTypeReference[typeArguments] > Identifier[name="Array"]'),
  ban(
    'A negative index counts from the end in GDScript.',
    'MemberExpression[computed=true] > UnaryExpression.property[operator="-"]',
  ),
  ban(
    'Give the variable a type, or the GDScript is untyped.',
    ':not(ForOfStatement) > VariableDeclaration > VariableDeclarator:not([id.typeAnnotation])',
  ),
  ban(
    'A number, bool or string cannot be null in GDScript.',
    'TSUnionType > TSTypeReference > Identifier[name=/^(int|float|bool)$/]',
    'TSUnionType > :matches(TSBooleanKeyword, TSStringKeyword, TSNumberKeyword)',
  ),
];

/** Right in Godot but different in Node, so wrong in code that runs in both. */
export const sharedCodeTraps = [
  ban(
    'Node runs neither `_init` nor `super` as Godot does. Write a static create().',
    'MethodDefinition[kind="constructor"]',
    'MethodDefinition[key.name="_init"]',
  ),
  ban(
    'Without an initialiser this is zero in Godot and undefined in Node.',
    'PropertyDefinition[value=null]',
    ':not(ForOfStatement) > VariableDeclaration > VariableDeclarator[init=null]',
  ),
  ban(
    'A constant is undefined on `this` in Node. Write `Class.NAME`.',
    'MemberExpression[object.type="ThisExpression"][property.name=/^[A-Z][A-Z_0-9]+$/]',
  ),
  ban('An object literal is a Dictionary in Godot. Use a class.', 'ObjectExpression'),
  ban(
    'Only + - * / and sqrt give the same bits in Node and Godot.',
    'CallExpression[callee.name=/^(a?sin|a?cos|a?tan|atan2|exp|log|pow)$/]',
  ),
  ban('Godot reads a literal of over 12 digits differently.', 'Literal[raw=/^(?=.*\\.)[\\d_.]{14,}/]'),
  ban(
    'Bit 31 and above differ between Node and Godot. Multiply instead.',
    'BinaryExpression[operator="<<"][right.value>=31]',
    'BinaryExpression[operator=/^[&|^]$/] > Literal[value>2147483647]',
  ),
  ban('`sort_custom` is unstable. Sort a packed array of keys.', 'CallExpression[callee.property.name="sort_custom"]'),
];
