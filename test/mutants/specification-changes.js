// The small changes that can be made to a specification: an operator, a constant, swapped arguments, a dropped statement.
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';

/** JavaScript's operators, and the functions that stand for operators on terms. */
const OTHER_OPERATOR = new Map([
  ...Object.entries({ '+': '-', '-': '+', '*': '+', '/': '*', '%': '+', '**': '*', '&': '|', '>>': '<<' }),
  ...Object.entries({ '<': '<=', '<=': '<', '>=': '>', '+=': '-=', '*=': '+=', '/=': '-=', '^=': '|=' }),
  ...Object.entries({ plus: 'minus', minus: 'plus', product: 'plus', xor: 'and', and: 'xor' }),
  ...Object.entries({ true: 'false', false: 'true' }),
]);

/** To swap their arguments changes nothing. */
const COMMUTATIVE = [
  'plus',
  'product',
  'xor',
  'XOR',
  'and',
  'AND',
  'add',
  'addWords',
  'dot',
  'differ',
  'same',
  'multiplyNtts',
];

const plusOne = (literal) => literal.replace(/\d+/, (digits) => BigInt(digits) + 1n);

/** Each change of one node, as the part to replace and its new text. */
function changesOf(node) {
  const text = node.getText();
  switch (node.kind) {
    case SyntaxKind.NumericLiteral:
    case SyntaxKind.BigIntLiteral:
      return [{ kind: 'constant', part: node, to: plusOne(text) }];
    case SyntaxKind.TrueKeyword:
    case SyntaxKind.FalseKeyword:
      return [{ kind: 'constant', part: node, to: OTHER_OPERATOR.get(text) }];
    case SyntaxKind.BinaryExpression: {
      const part = node.operatorToken;
      return [{ kind: 'operator', part, to: OTHER_OPERATOR.get(part.getText()) }];
    }
    case SyntaxKind.CallExpression: {
      const name = node.expression.getText();
      const args = Array.from(node.arguments, (arg) => arg.getText());
      const canSwap = args.length > 1 && !COMMUTATIVE.includes(name) && !text.includes('=>');
      const swapped = `${name}(${[...args.slice(0, -2), args.at(-1), args.at(-2)].join(', ')})`;
      return [
        { kind: 'operator', part: node.expression, to: OTHER_OPERATOR.get(name) },
        { kind: 'arguments', part: node, to: canSwap ? swapped : undefined },
      ];
    }
    case SyntaxKind.ExpressionStatement:
    case SyntaxKind.IfStatement:
    case SyntaxKind.ForStatement:
    case SyntaxKind.ForOfStatement:
      return [{ kind: 'statement', part: node, to: ';' }];
    default:
      return [];
  }
}

/** Every change of one file. An id quotes the line, so that it survives an edit elsewhere. */
export function changesIn(path, source) {
  const api = new API();
  const changes = [];
  function visit(node) {
    for (const { kind, part, to } of changesOf(node)) {
      if (to === undefined || to === part.getText()) continue;
      const [before, after] = [source.slice(0, part.getStart()), source.slice(part.end)];
      const line = `${before.match(/.*$/)}{${part.getText()} -> ${to}}${after.match(/.*/)}`;
      const id = `${path}: ${line.replace(/\/\*\*.*?\*\/ /g, '').trim()}`.replace(/\s+/g, ' ');
      changes.push({ id, kind, path, text: before + to + after });
    }
    node.forEachChild(visit);
  }
  visit(api.createSourceFile(path, source).sourceFile);
  api.close();
  return changes;
}
