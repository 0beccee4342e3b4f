// A TypeScript transformer that makes the shared sources act in JavaScript as they do in Godot. An array is a stand-in,
// and a store into one first passes through its `checked`, which tests the index and wraps or rounds the value.
const ts = require('typescript');

const { factory, SyntaxKind } = ts;
const COMPOUND = new Map([
  [SyntaxKind.PlusEqualsToken, SyntaxKind.PlusToken],
  [SyntaxKind.MinusEqualsToken, SyntaxKind.MinusToken],
  [SyntaxKind.AsteriskEqualsToken, SyntaxKind.AsteriskToken],
  [SyntaxKind.SlashEqualsToken, SyntaxKind.SlashToken],
  [SyntaxKind.PercentEqualsToken, SyntaxKind.PercentToken],
]);

const declare = (...pairs) =>
  factory.createVariableDeclarationList(
    pairs.map(([name, value]) => factory.createVariableDeclaration(name, undefined, undefined, value)),
    ts.NodeFlags.Let,
  );
const block = (variables, statement) =>
  factory.createBlock([factory.createVariableStatement(undefined, variables), statement]);

// The suites run several times as fast when `for (const item of list)` counts instead of iterating.
function countingLoop({ initializer, expression, statement }) {
  const [list, index] = ['list$', 'index$'].map((name) => factory.createIdentifier(name));
  const counts =
    ts.isCallExpression(expression) && expression.expression.text === 'range' && expression.arguments.length < 3;
  const first = counts && expression.arguments.length === 2 ? expression.arguments[0] : factory.createNumericLiteral(0);
  const item = counts ? index : factory.createElementAccessExpression(list, index);
  return factory.createForStatement(
    declare([index, first], [list, counts ? expression.arguments.at(-1) : expression]),
    factory.createLessThan(index, counts ? list : factory.createPropertyAccessExpression(list, 'length')),
    factory.createPostfixIncrement(index),
    block(declare([initializer.declarations[0].name, item]), statement),
  );
}

function checkedStore({ left, operatorToken, right }) {
  const [array, index] = ['array$', 'at$'].map((name) => factory.createIdentifier(name));
  const element = factory.createElementAccessExpression(array, index);
  const operator = COMPOUND.get(operatorToken.kind);
  const value = operator
    ? factory.createBinaryExpression(element, operator, factory.createParenthesizedExpression(right))
    : right;
  const checked = factory.createCallExpression(factory.createPropertyAccessExpression(array, 'checked'), undefined, [
    index,
    value,
  ]);
  return block(
    declare([array, left.expression], [index, left.argumentExpression]),
    factory.createExpressionStatement(factory.createAssignment(element, checked)),
  );
}

const isStore = (node) => ts.isBinaryExpression(node) && ts.isElementAccessExpression(node.left);

const isOnlyRead = ({ parent }) => ts.isForOfStatement(parent) || /^Packed\w+Array$/.test(parent.expression?.text);

exports.asInGodot = (context) => (sourceFile) => {
  function visit(original) {
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isForOfStatement(node)) return countingLoop(node);
    if (ts.isArrayLiteralExpression(node) && !isOnlyRead(original))
      return factory.createCallExpression(factory.createIdentifier('listOf'), undefined, [node]);
    return ts.isExpressionStatement(node) && isStore(node.expression) ? checkedStore(node.expression) : node;
  }
  return ts.visitNode(sourceFile, visit);
};
