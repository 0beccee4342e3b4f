// Compiles sources and tests for Jest. In sources, `array[i] = value` becomes `array.set(i, value)`, so that the
// stand-ins can check the index and wrap or round the value as Godot's packed arrays do.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const ts = require('typescript');

const { factory, SyntaxKind } = ts;
const COMPOUND = new Map([
  [SyntaxKind.PlusEqualsToken, SyntaxKind.PlusToken],
  [SyntaxKind.MinusEqualsToken, SyntaxKind.MinusToken],
  [SyntaxKind.AsteriskEqualsToken, SyntaxKind.AsteriskToken],
  [SyntaxKind.SlashEqualsToken, SyntaxKind.SlashToken],
  [SyntaxKind.PercentEqualsToken, SyntaxKind.PercentToken],
]);

const storeThroughSet = (context) => (sourceFile) => {
  function visit(original) {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isBinaryExpression(node) || !ts.isElementAccessExpression(node.left)) return node;
    const operator = COMPOUND.get(node.operatorToken.kind);
    if (!operator && node.operatorToken.kind !== SyntaxKind.EqualsToken) return node;
    const value = operator
      ? factory.createBinaryExpression(node.left, operator, factory.createParenthesizedExpression(node.right))
      : node.right;
    const set = factory.createPropertyAccessExpression(node.left.expression, 'set');
    return factory.createCallExpression(set, undefined, [node.left.argumentExpression, value]);
  }
  return ts.visitNode(sourceFile, visit);
};

const ownText = fs.readFileSync(__filename);

module.exports = {
  getCacheKey: (text, fileName) => createHash('sha1').update(ownText).update(fileName).update(text).digest('hex'),
  process(text, fileName) {
    const { outputText, sourceMapText } = ts.transpileModule(text, {
      fileName,
      compilerOptions: { target: 'es2022', module: 'commonjs', esModuleInterop: true, sourceMap: true, allowJs: true },
      transformers: { before: fileName.endsWith('.ts') ? [storeThroughSet] : [] },
    });
    return { code: outputText, map: sourceMapText };
  },
};
