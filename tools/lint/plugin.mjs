// The rules for converter traps that need types or scopes, and the rules that keep imports going one way.
import path from 'node:path';
import ts from 'typescript';
import { combine, declaredKind, numberKinds } from './number-kinds.mjs';

function typedRule(create) {
  return {
    create(context) {
      const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
      const report = (node, message) => context.report({ node, message });
      return create({ report, checker: program.getTypeChecker(), toTs: (node) => esTreeNodeToTSNodeMap.get(node) });
    },
  };
}

const numbers = typedRule(({ report, checker, toTs }) => {
  const { kindOf, elementKind } = numberKinds(checker);
  function checkStore(target, value) {
    if (target === 'int' && value && kindOf(toTs(value)) === 'float') {
      report(value, 'A float is truncated to an int here. Call floori(), roundi() or int().');
    }
  }
  function checkArithmetic(node) {
    const kind = () => combine(kindOf(toTs(node.left)), kindOf(toTs(node.right)));
    if (node.operator[0] === '/' && kind() !== 'float')
      report(node, 'int / int drops the fraction. Use float() or a shift.');
    if (node.operator[0] === '%' && kind() === 'float') report(node, '% takes ints. Call fmod().');
  }
  return {
    BinaryExpression: checkArithmetic,
    AssignmentExpression(node) {
      checkArithmetic(node);
      checkStore(kindOf(toTs(node.left)), node.right);
    },
    VariableDeclarator: (node) => checkStore(declaredKind(toTs(node).type), node.init),
    PropertyDefinition: (node) => checkStore(declaredKind(toTs(node).type), node.value),
    ReturnStatement: (node) =>
      checkStore(declaredKind(ts.findAncestor(toTs(node), ts.isFunctionLike).type), node.argument),
    'MemberExpression[computed=true]': (node) => elementKind(toTs(node.object)) && checkStore('int', node.property),
    CallExpression(node) {
      const parameters = checker.getResolvedSignature(toTs(node))?.declaration?.parameters ?? [];
      node.arguments.forEach((argument, index) => checkStore(declaredKind(parameters[index]?.type), argument));
    },
  };
});

const valueTypes = typedRule(({ report, checker, toTs }) => {
  const isValue = (node) =>
    /^(Vector|Rect|Color|Packed|Dictionary)[\w<>, ]*$|\[\]$/.test(
      checker.typeToString(checker.getTypeAtLocation(toTs(node))),
    );
  const checkTest = (node) =>
    isValue(node) && report(node, 'An empty array or zero vector is false in Godot. Test its size.');
  return {
    'IfStatement, WhileStatement, ConditionalExpression': (node) => checkTest(node.test),
    'UnaryExpression[operator="!"]': (node) => checkTest(node.argument),
    LogicalExpression: (node) => [node.left, node.right].forEach(checkTest),
    'BinaryExpression[operator=/^[!=]==?$/]'(node) {
      if (isValue(node.left) && isValue(node.right))
        report(node, 'Godot compares these by value, and Node by identity.');
    },
  };
});

// GDScript reads a field after a call on the right-hand side has run, and JavaScript before.
const evaluationOrder = typedRule(({ report, checker, toTs }) => {
  const contains = (node, test) => test(node) || ts.forEachChild(node, (child) => contains(child, test));
  return {
    'AssignmentExpression[operator!="="][left.object.type="ThisExpression"]'(node) {
      const field = toTs(node.left).getText();
      const seen = new Set();
      function changesField(inner) {
        if (ts.isBinaryExpression(inner) && /^[-+*/%]?=$/.test(inner.operatorToken.getText())) {
          return inner.left.getText() === field;
        }
        if (!ts.isCallExpression(inner) || !inner.expression.getText().startsWith('this.')) return false;
        const body = checker.getResolvedSignature(inner)?.declaration?.body;
        return body && !seen.has(body) && seen.add(body) && contains(body, changesField);
      }
      if (contains(toTs(node.right), changesField))
        report(node, `The call changes ${field}. Store its result in a local first.`);
    },
  };
});

const closures = {
  create: (context) => ({
    ':matches(ArrowFunctionExpression, :not(MethodDefinition) > FunctionExpression)'(node) {
      for (const { identifier, resolved } of context.sourceCode.getScope(node).through) {
        if (resolved?.references.some((reference) => reference.isWrite() && !reference.init)) {
          context.report({
            node: identifier,
            message: 'A GDScript closure copies the locals it captures. Use a field.',
          });
        }
      }
    },
  }),
};

// The water's folders from the ground up. Each may import only those before it.
const WATER = ['sim', 'generation', 'save', 'terrain', 'render', 'net', 'world', 'nodes', 'editor'].map(
  (folder) => `water_world/${folder}`,
);

// What each folder of scripts/ may import, besides itself.
const LAYERS = {
  ...Object.fromEntries(WATER.map((folder, index) => [folder, WATER.slice(0, index)])),
  'water_world/example': ['water_world/nodes'],
  'mesh_dent/geometry': [],
  'mesh_dent/model': ['mesh_dent/geometry'],
  'mesh_dent/physics': ['mesh_dent/geometry', 'mesh_dent/model'],
  'mesh_dent/ground': ['mesh_dent/geometry'],
  'mesh_dent/wobble': [],
  'mesh_dent/nodes': ['mesh_dent'],
  demo: ['water_world', 'mesh_dent'],
  testing: ['water_world', 'mesh_dent'],
};

const layers = {
  create(context) {
    const inScripts = (file) => path.relative(path.join(context.cwd, 'scripts'), file).split(path.sep).join('/');
    const layer = Object.keys(LAYERS).find((folder) => inScripts(context.filename).startsWith(`${folder}/`));
    return {
      ImportDeclaration(node) {
        const target = inScripts(path.resolve(path.dirname(context.filename), node.source.value));
        if (target.startsWith('water_world/sim/pressure/') && layer !== 'water_world/sim') {
          context.report({ node, message: 'Only sim/ may import the solver. Use _Simulation, or the frame.' });
        }
        if (!layer || target.startsWith(`${layer}/`)) return;
        if (!LAYERS[layer].some((folder) => target.startsWith(`${folder}/`))) {
          context.report({ node, message: `${layer} may not depend on ${target}.` });
        } else if (
          /demo|example/.test(layer) &&
          node.specifiers.some(({ imported }) => imported.name.startsWith('_'))
        ) {
          context.report({ node, message: 'People copy the demos and examples, so they use only public classes.' });
        }
      },
    };
  },
};

const circles = {
  create(context) {
    const { program } = context.sourceCode.parserServices;
    const fileOf = (importer, specifier) => `${path.resolve(path.dirname(importer), specifier)}.ts`;
    const importsOf = (file) =>
      (program.getSourceFile(file)?.statements ?? [])
        .filter(ts.isImportDeclaration)
        .map(({ moduleSpecifier }) => fileOf(file, moduleSpecifier.text));
    const seen = new Set();
    function wayBack(file) {
      if (file === context.filename) return [file];
      if (seen.has(file)) return null;
      seen.add(file);
      for (const next of importsOf(file)) {
        const rest = wayBack(next);
        if (rest) return [file, ...rest];
      }
      return null;
    }
    return {
      ImportDeclaration(node) {
        const names = wayBack(fileOf(context.filename, node.source.value))?.map((file) => path.basename(file, '.ts'));
        if (names) context.report({ node, message: `This import closes a circle: ${names.join(', ')}.` });
      },
    };
  },
};

export default {
  rules: { numbers, 'value-types': valueTypes, 'evaluation-order': evaluationOrder, closures, layers, circles },
};
