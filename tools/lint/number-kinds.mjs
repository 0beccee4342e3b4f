// `int` and `float` are both `number` to the type checker, so the kind of a number is read from what was written.
import ts from 'typescript';

/** 'int' or 'float' for such a type annotation; otherwise null. */
export function declaredKind(typeNode) {
  const text = typeNode?.getText();
  if (text === 'int') return 'int';
  return text === 'float' || text === 'number' ? 'float' : null;
}

export function combine(left, right) {
  if (left === 'float' || right === 'float') return 'float';
  return left && right ? 'int' : null;
}

/** Functions that give the kind of an expression and of an array's elements, or null where it cannot be told. */
export function numberKinds(checker) {
  function declarationOf(node) {
    const symbol = checker.getSymbolAtLocation(node);
    return (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }
  const returnType = (call) => checker.getResolvedSignature(call)?.declaration?.type;

  function elementKind(array) {
    const written = (ts.isCallExpression(array) ? returnType(array) : declarationOf(array)?.type)?.getText();
    const type = `${written} ${checker.typeToString(checker.getTypeAtLocation(array))}`;
    if (/^(int\[\]|Array<int>) | Packed(Int\d+|Byte)Array$/.test(type)) return 'int';
    return /^float\[\] | PackedFloat\d+Array$/.test(type) ? 'float' : null;
  }

  function kindOf(node) {
    if (ts.isNumericLiteral(node)) return /^(0[xb].*|[\d_]+)$/i.test(node.getText()) ? 'int' : 'float';
    if (ts.isPrefixUnaryExpression(node)) return kindOf(node.operand);
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isNonNullExpression(node)) {
      return kindOf(node.expression);
    }
    if (ts.isConditionalExpression(node)) return combine(kindOf(node.whenTrue), kindOf(node.whenFalse));
    if (ts.isElementAccessExpression(node)) return elementKind(node.expression);
    if (ts.isCallExpression(node)) return declaredKind(returnType(node));
    if (ts.isBinaryExpression(node)) {
      const operator = node.operatorToken.getText();
      if (['&', '|', '^', '<<', '>>'].includes(operator)) return 'int';
      return ['+', '-', '*', '/', '%'].includes(operator) ? combine(kindOf(node.left), kindOf(node.right)) : null;
    }
    const declaration = declarationOf(node);
    if (!declaration) return null;
    if (ts.isEnumMember(declaration)) return 'int';
    const statement = declaration.parent?.parent;
    return statement && ts.isForOfStatement(statement)
      ? elementKind(statement.expression)
      : declaredKind(declaration.type);
  }

  return { kindOf, elementKind };
}
