// A spoiled hint can fail a proof, and never pass one: alone, or together with the fault in a tiny program that it would hide.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { bytes, IN, OUT, param, place, product, slot } from '../hints/words.js';
import { any, input } from '../kernel/terms/theorems.js';
import { assertFails } from './planted.js';
import {
  ARITHMETIC,
  ENCODING,
  edited,
  engineOf,
  limb,
  proveTiny,
  READY,
  SAMPLER,
  SLOT,
  SPARE,
  TABLE,
} from './tiny.js';

const NOT_ITS_OWN = (name) => new RegExp(`^correctness: in \\$${name}\\b.*output 1 .* is not`);
const DIFFERS = /^correctness: byte 0 of the .* differs/;
const [WIDE, BYTE] = [limb(0n, 2n ** 20n), limb(0n, 255n)];

const atStartOf = (name, code) => [new RegExp(`\\(func \\$${name} .*`), `$& ${code}`];
const MULTIPLIES_TWICE = [
  '(i32.load (local.get $g)))))))',
  '(i32.shl (i32.load (local.get $g)) (i32.const 1)))))))',
];
const NEVER_FOLDS = [/\(call \$fold \(call \$fold (.*)\)\)\)\)/, '$1))'];
const ENCODES_127_AS_ITSELF = [
  '(i32.load (local.get $f)) (i32.const 1)))',
  '(i32.load (local.get $f)) (i32.const 0)))',
];
const ANY_BYTE_AS_EVEN = ['(call $decode (i32.const 100)', '(call $decode_even (i32.const 100)'];
const FLAG_OF_TWO_BITS = [
  'offset=2 (local.get $in)) (i32.const 1)',
  'offset=2 (local.get $in)) (i32.const 3)',
];
const TABLE_OF_6 = ['(i32.const 5)', '(i32.const 6)'];
const NEVER_BUILDS = [`(i32.eqz (i32.load8_u (i32.const ${READY})))`, '(i32.const 0)'];
const SPOILS_THE_TABLE = [
  '(call $encode (local.get $byte) (i32.const 112))',
  `$& (i32.store (i32.const ${TABLE}) (i32.const 6))`,
];
const ZERO_IN_SCRATCH = atStartOf('finish', '(i32.store (i32.const 116) (i32.const 0))');

const guarded = (guard, value) => (h) => {
  h.lemmas.finish.after[0].unlessZero = 1;
  h.lemmas.finish.after.push(slot(value, guard));
  h.invariant.states[1][1].value = 6n;
};
const GUARD = place({ at: 116 }, ENCODING);

/** By name: the changes, each of which the engine shows to be a fault; what is done to the hints; and the report. */
const WRONG_RESULTS = {
  'a wrong product': [[MULTIPLIES_TWICE], () => {}, NOT_ITS_OWN('multiply')],
  'a wrong product, and the formula for it': [
    [MULTIPLIES_TWICE],
    (h) => {
      h.lemmas.multiply.after[0].value = product(2n, 'f', 'g');
      h.lemmas.finish.after[0].value = product(10n, 'f');
    },
    DIFFERS,
  ],
  'a wrong product, and nothing said of it': [
    [MULTIPLIES_TWICE],
    (h) => delete h.lemmas.multiply.after,
    /nothing is known/,
  ],
  'a wrong product, and an input that must be 0': [
    [MULTIPLIES_TWICE],
    (h) => (h.lemmas.multiply.given.g.layout = limb(0n, 0n)),
    /in \$multiply\b.*limb 0 must lie from 0 to 0/,
  ],
  'a wrong product, and a condition that the input is 0': [
    [MULTIPLIES_TWICE],
    ({ lemmas: { multiply } }) => {
      multiply.before = [slot(0n, multiply.given.g)];
      multiply.after[0].value = 0n;
    },
    /in \$multiply\b.*input 1 \(0\) is not/,
  ],
  'a wrong product, and the index of a right one': [
    [[/\(func \$multiply( .*\n.*)/, '(func $multiply$1 (func $other$1'], MULTIPLIES_TWICE],
    (h) => (h.lemmas.multiply.func = 'other'),
    /^correctness: /,
  ],
  'a product that is too large': [[NEVER_FOLDS], () => {}, /in \$multiply\b.*must lie from 0 to 255/],
  'a product that is too large, and a wider range for it': [
    [NEVER_FOLDS],
    (h) => (h.lemmas.multiply.after[0].places[0].layout = WIDE),
    /in \$pick\b.*must lie from 0 to 255/,
  ],
  'a product that is too large, and wider ranges everywhere': [
    [NEVER_FOLDS],
    ({ lemmas: { multiply, pick, finish } }) => {
      for (const each of [multiply.after[0].places[0], pick.given.f, pick.after[0].places[0], finish.given.f])
        each.layout = WIDE;
      multiply.given.f.layout = WIDE;
    },
    /in \$multiply\b.*must lie from 0 to 1048576/,
  ],
  'a product that overflows, and a range that would hold it': [
    [[NEVER_FOLDS[0], '(i32.shl $1 (i32.const 21))))']],
    (h) => (h.lemmas.multiply.after[0].places[0].layout = limb(0n, 2n ** 40n)),
    /in \$multiply\b.*can overflow 32 bits/,
  ],
  ...Object.fromEntries(
    Object.entries({
      'its cuts': [127n, 254n],
      'no cuts': undefined,
      'cuts around that number': [127n, 128n, 254n, 255n],
      'cuts that repeat, are out of order or lie outside': [999n, 255n, 128n, 128n, -1n, 0n, 254n],
    }).map(([name, cuts]) => [
      `an encoding that can be p, and ${name}`,
      [
        [ENCODES_127_AS_ITSELF],
        (h) => (h.lemmas.encode.given.f.layout.cuts = cuts),
        /in \$encode\b.*can be p or more/,
      ],
    ]),
  ),
  'an encoding that can be p, and a whole range that stops short of it': [
    [ENCODES_127_AS_ITSELF],
    (h) => (h.lemmas.encode.given.f.layout.whole = [0n, 126n]),
    /in \$encode\b.*the sum of the limbs must lie from 0 to 126/,
  ],
  'a call that breaks an assumption': [[ANY_BYTE_AS_EVEN], () => {}, /in \$decode_even\b.*assumes isEven/],
  'a call that breaks an assumption, which is dropped': [
    [ANY_BYTE_AS_EVEN],
    (h) => delete h.lemmas.decode_even.assuming,
    /^constant time: in \$decode_even\b/,
  ],
  'a call that breaks an assumption, and assumptions that contradict each other': [
    [ANY_BYTE_AS_EVEN],
    (h) => h.lemmas.decode_even.assuming.unshift(['isOdd', 'x']),
    /in \$decode_even\b.*assumes isOdd/,
  ],
  'a check of the wrong bit': [
    [['(i32.and (i32.load8_u (local.get $byte)) (i32.const 1))', '(i32.eqz $&)']],
    () => {},
    /in \$is_odd\b.*its result is not/,
  ],
  'a check of the wrong bit, and the formula for it': [
    [['(i32.and (i32.load8_u (local.get $byte)) (i32.const 1))', '(i32.eqz $&)']],
    (h) => (h.lemmas.is_odd.result[0] = 'isEven'),
    /returns 1 in place of 0/,
  ],
  'a flag outside the values that were tried': [
    [FLAG_OF_TWO_BITS],
    () => {},
    /argument 3 must lie from 0 to 1/,
  ],
  'a flag outside the values that were tried, and a wider range': [
    [FLAG_OF_TWO_BITS],
    (h) => (h.lemmas.pick.params[2].range = [0n, 3n]),
    /^correctness: in \$pick\b/,
  ],
  'a flag that is ignored, and said to be known': [
    [atStartOf('pick', '(return)')],
    ({ lemmas: { pick } }) => {
      pick.params[2] = { known: 0 };
      pick.after[0].value = 'f';
    },
    /argument 3 must be 0/,
  ],
  'a wrong table': [[TABLE_OF_6], () => {}, NOT_ITS_OWN('finish')],
  'a wrong table, and an invariant that admits it': [
    [TABLE_OF_6],
    (h) => (h.invariant.states[1][1].value = 6n),
    NOT_ITS_OWN('finish'),
  ],
  'a table that a call spoils': [[SPOILS_THE_TABLE], () => {}, /in \$finish\b.*input 2 \(5\) is not/],
  'a table that a call spoils, and a further state for that': [
    [SPOILS_THE_TABLE],
    ({ invariant: { states } }) => states.push([states[1][0], { ...states[1][1], value: 6n }]),
    NOT_ITS_OWN('finish'),
  ],
  'a table that a call spoils, and no `keepsInvariant`': [
    [SPOILS_THE_TABLE],
    (h) => delete h.lemmas.finish.keepsInvariant,
    /^constant time: in \$finish\b/,
  ],
  'a table that a call spoils, and regions that leave it out': [
    [SPOILS_THE_TABLE],
    (h) => (h.invariant.regions[0].start = READY),
    /in \$finish\b.*input 2 \(5\) is not/,
  ],
  'a table that the export spoils': [
    [['(memory.fill', `(i32.store (i32.const ${TABLE}) (i32.const 6)) $&`]],
    () => {},
    /^writes: .*lasts between calls/,
  ],
  'a table that another lemma spoils': [
    [atStartOf('pick', `(i32.store (i32.const ${TABLE}) (i32.const 6))`)],
    () => {},
    /^writes: in \$pick\b.*lasts between calls/,
  ],
  'a table that is never built, and an invariant that a new instance does not meet': [
    [NEVER_BUILDS],
    (h) => h.invariant.states.shift(),
    /in \$finish\b.*input 1 \(byte\) is not/,
  ],
  'a table that is never built, and an invariant with no state': [
    [NEVER_BUILDS],
    (h) => (h.invariant.states = []),
    /there is no invariant/,
  ],
  'a wrong result, unless a zero is not zero': [[TABLE_OF_6, ZERO_IN_SCRATCH], guarded(GUARD, 0n), DIFFERS],
  'a wrong result, unless a zero that is said to be 1 is not zero': [
    [TABLE_OF_6, ZERO_IN_SCRATCH],
    guarded(GUARD, 1n),
    /output 2 \(1\) is not/,
  ],
  'a wrong result, unless it is zero itself': [
    [TABLE_OF_6],
    (h) => (h.lemmas.finish.after[0].unlessZero = 0),
    /a guard is not one element/,
  ],
  'a wrong result that is said to be determined': [
    [MULTIPLIES_TWICE],
    (h) => Object.assign(h.lemmas.multiply, { after: [], determined: [{ ...param(0), size: 4 }] }),
    /^correctness: in \$pick\b/,
  ],
};

/** The same, for right programs, and for faults that show in no result. The last part changes the claim's setting. */
const OTHERS = {
  'a branch on a split secret': [
    [atStartOf('pick', '(br_if 0 (i32.eqz (local.get $flag)))')],
    () => {},
    /^constant time: in \$pick\b/,
  ],
  'a branch on a split secret, under a lemma for each of its values': [
    [
      atStartOf('pick', '(i32.store8 (i32.const 120) (local.get $flag)) (call $leak)'),
      ['(func $encode', '(func $leak (br_if 0 (i32.load8_u (i32.const 120)))) $&'],
    ],
    (h) => {
      for (const n of [0n, 1n])
        h.lemmas[n] = { func: 'leak', params: [], before: [slot(n, place({ at: 120 }, ENCODING))] };
    },
    /^constant time: in \$leak\b/,
  ],
  'a secret left beside the table': [
    [atStartOf('finish', `(i32.store (i32.const ${SPARE}) (i32.load (local.get $f)))`)],
    () => {},
    /^wiping: in \$finish\b/,
  ],
  'a split secret left beside the table, by a lemma that takes it for a constant': [
    [
      [
        '(func $encode',
        `(func $keep (i32.store (i32.const ${SPARE})
          (i32.and (i32.shr_s (i32.shl (i32.load8_u (i32.const 120)) (i32.const 31)) (i32.const 31)) (i32.const 127))))
        (func $split (param $flag i32) (i32.store8 (i32.const 120) (local.get $flag)) (call $keep)) $&`,
      ],
      ['(memory.fill', '(call $split (i32.and (i32.load8_u (local.get $in)) (i32.const 1))) $&'],
    ],
    ({ lemmas }) => {
      lemmas.split = { params: [lemmas.pick.params[2]], keepsInvariant: true };
      lemmas.keep = {
        ...{ params: [], given: { x: place({ at: 120 }, ENCODING) } },
        after: [slot(0n, place({ at: SPARE }, BYTE))],
      };
    },
    /^constant time: in \$keep\b/,
  ],
  'a secret in a slot for public values': [
    [
      atStartOf(
        'finish',
        `(i32.store8 (i32.const ${SLOT}) (i32.load (local.get $f))) (i32.store8 (i32.const ${SLOT}) (i32.const 0))`,
      ),
    ],
    (h) => h.invariant.regions.push({ start: SLOT, end: SLOT + 1 }),
    /^hints: .*may not last/,
  ],
  'an invariant where the claim lets any call be stopped': [
    [],
    () => {},
    /^hints: .*may not last/,
    { mayLast: undefined },
  ],
  'two functions that are swapped': [
    [],
    ({ lemmas }) => ([lemmas.encode.func, lemmas.decode.func] = ['decode', 'encode']),
    /in \$decode\b/,
  ],
  'a function that is not there': [[], (h) => (h.lemmas.is_odd.func = 99), /there is no function/],
  'a result that is not declared': [[], (h) => delete h.lemmas.is_odd.result, /another signature/],
  'a buffer that is too small': [
    [],
    (h) => (h.lemmas.multiply.params[0].size = 2),
    /^(writes|no trap): in \$multiply\b/,
  ],
  'a buffer that is too large': [[], (h) => (h.lemmas.decode.params[1].size = 4), /^no trap: in \$decode\b/],
  'an output that is said to be only read': [
    [],
    (h) => (h.lemmas.multiply.params[0] = IN(4)),
    /^writes: in \$multiply\b/,
  ],
  'an input at another place': [[], (h) => (h.lemmas.multiply.given.g.param = 1), /nothing is known/],
  'a negative offset': [[], (h) => (h.lemmas.multiply.given.g.at = -4), /offset is negative/],
  'two variables with one name': [[], (h) => (h.lemmas.pick.params[2].name = 'f'), /two variables/],
  'a secret that is not split': [
    [],
    (h) => delete h.lemmas.pick.params[2].isSplit,
    /in \$pick\b.*beyond the prover/,
  ],
  'a split secret with no values': [[], (h) => (h.lemmas.pick.params[2].range = [1n, 0n]), /is not a range/],
  'a point that is none': [
    [],
    (h) => (h.lemmas.encode.points = { P: h.lemmas.encode.given.f }),
    /no known point/,
  ],
  'a limb with another weight': [
    [],
    (h) => (h.lemmas.encode.given.f.layout.places = [1]),
    /the first weighs 1/,
  ],
  'a limb of another size': [
    [],
    (h) => (h.lemmas.multiply.given.f.layout.size = 8),
    /^correctness: in \$multiply\b/,
  ],
  'a slot with too few places': [
    [],
    (h) => (h.lemmas.multiply.after[0].places = []),
    /wrong number of terms/,
  ],
  'an element that is laid out as bits': [
    [],
    (h) => (h.lemmas.encode.after[0].places[0].layout = bytes(1)),
    /wrong kind/,
  ],
  "an operation that only an object's prototype has": [
    [],
    (h) => (h.lemmas.encode.after[0].value = ['constructor', 'f']),
    /there is no operation/,
  ],
  'an inner function that is said to keep the invariant': [
    [],
    (h) => (h.lemmas.encode.keepsInvariant = true),
    /the invariant may not hold here/,
  ],
  "a footprint of a hint's own": [
    [MULTIPLIES_TWICE],
    (h) => (h.lemmas.multiply.footprint = { used: [], scratch: [], inBuffers: [] }),
    NOT_ITS_OWN('multiply'),
  ],
};

const SAMPLES_WRONGLY = /^correctness: in \$sample\b.*does not sample as specified/;
const sampler = (change) => (h) => Object.assign(h.samplers[0], change);

const SAMPLERS = {
  'no rejection': [[['(i32.const 128))) (then', '(i32.const 0))) (then']], () => {}, SAMPLES_WRONGLY],
  'a result that is short, and a size of 0': [
    [atStartOf('sample', '(return)')],
    sampler({ size: 0 }),
    /a candidate does not fit/,
  ],
  'candidates that are spread out, and a size to match': [
    [
      ['(i32.store8 (local.get $to)', '(i32.store16 (local.get $to)'],
      ['(local.get $to) (i32.const 1)', '(local.get $to) (i32.const 2)'],
      ['(local.get $to) (i32.const 3)', '(local.get $to) (i32.const 6)'],
    ],
    sampler({ size: 2 }),
    /^correctness: byte 1 of the .* differs/,
  ],
  'a wrong permutation': [[['(i32.const 5)', '(i32.const 6)']], () => {}, /its permutation is another/],
  'no permutation, and a hint that names what is called in its place': [
    [['(call $permute)', '(call $idle)']],
    sampler({ permute: 'idle' }),
    /its permutation is another/,
  ],
  'no permutation, and a hint that names the right one': [
    [['(call $permute)', '(call $idle)']],
    () => {},
    /^constant time: in \$sample\b/,
  ],
  'a stream that starts a block early': [
    [['(i32.load (local.get $in)) (i32.const 5)', '(i32.load (local.get $in)) (i32.const 0)']],
    () => {},
    /something other than the stream/,
  ],
  'a result that depends on where the blocks lie': [
    [atStartOf('sample', '(if (i32.gt_u (local.get $from) (i32.const 1000)) (then (return)))')],
    () => {},
    /compares unrelated addresses/,
  ],
  'a result in the state': [
    [['(call $sample (i32.const 128)', '(call $sample (i32.const 64)']],
    () => {},
    /buffers overlap/,
  ],
  'too many blocks': [[], sampler({ blocks: 2 }), SAMPLES_WRONGLY],
  'no block': [[], sampler({ blocks: 0 }), /another signature/],
  'fewer blocks than none': [[], sampler({ blocks: -1 }), /another signature/],
  'another function': [[], sampler({ func: 'idle' }), /another signature/],
  'another operation': [[], sampler({ computes: 'decode' }), /is no sampling/],
  'a state at another place': [
    [],
    sampler({ state: place({ at: 68 }, bytes(4)) }),
    /its permutation is another/,
  ],
  'a state of another size': [
    [],
    sampler({ state: place({ at: 64 }, bytes(2)) }),
    /its state has another size/,
  ],
  'a state whose bytes lie on each other': [
    [],
    sampler({ state: place({ at: 64 }, { is: 'bits', size: 1, count: 4, stride: 0 }) }),
    /its permutation is another/,
  ],
};

function spoiled(program, spoil) {
  const hints = structuredClone(program.hints());
  spoil(hints);
  return hints;
}

test('the tiny programs are proved, as they stand', () => {
  for (const program of [ARITHMETIC, SAMPLER]) proveTiny(program, [], program.hints());
  assert.ok(!ARITHMETIC.isWrong(engineOf(ARITHMETIC.text)));
});

for (const [program, cases] of [
  [ARITHMETIC, { ...WRONG_RESULTS, ...OTHERS }],
  [SAMPLER, SAMPLERS],
]) {
  for (const [name, [changes, spoil, report, setting]] of Object.entries(cases)) {
    test(`refused: ${name}`, () => {
      if (name in WRONG_RESULTS) assert.ok(program.isWrong(engineOf(edited(program.text, changes))));
      assertFails(() => proveTiny(program, changes, spoiled(program, spoil), setting), report);
    });
  }
}

/** Proves that an export's one byte of output depends on its input alone, where `$g` writes it. */
function proveDetermined(body, lemma) {
  const text = `(func $g (param $out i32) (param $in i32) ${body})
    (func (export "f") (param $in i32) (param $out i32) (result i32) (call $g (local.get $out) (local.get $in)) (i32.const 0))`;
  const theorem = () => ({ args: [input(any(1)), { output: [], rest: { size: 1 } }] });
  const g = {
    ...{ params: [OUT(1), IN(1)], given: { x: place(param(1), bytes(1)) } },
    ...{ determined: [{ ...param(0), size: 1 }], ...lemma },
  };
  const invariant = ARITHMETIC.hints().invariant;
  invariant.states[1].pop();
  proveTiny({ text, theorem }, [], { lemmas: { g }, samplers: [], invariant });
}

const copies = (from) => `(i32.store8 (local.get $out) (i32.load8_u ${from}))`;
const FROM_SCRATCH = [copies('(i32.const 120)'), { given: { x: place({ at: 120 }, bytes(1)) } }];

test('`determined` holds of what the inputs determine, and not of junk', () => {
  proveDetermined(copies('(local.get $in)'));
  assertFails(() => proveDetermined(FROM_SCRATCH[0]), /more than the inputs/);
  assertFails(() => proveDetermined(...FROM_SCRATCH), /nothing is known/);
});

test('`determined` does not hold of what an earlier call left in the invariant', () => {
  const body = `${copies(`(i32.const ${READY})`)} (i32.store8 (i32.const ${READY}) (i32.const 1))`;
  assertFails(() => proveDetermined(body, { keepsInvariant: true }), /^hints: .*earlier calls/);
});

test('a list that has no length is no hint', () => {
  const text = `(func $g (i32.store8 (i32.const 121) (i32.load8_u (i32.const 120))))
    (func (export "f") (param $out i32) (result i32)
      (call $g) ${copies('(i32.const 121)')} (i32.store8 (i32.const 121) (i32.const 0)) (i32.const 0))`;
  const theorem = () => ({ args: [{ output: [], rest: { size: 1 } }] });
  const g = { params: [], ...FROM_SCRATCH[1], determined: new Set([{ at: 121, size: 1 }]) };
  assertFails(
    () => proveTiny({ text, theorem }, [], { lemmas: { g }, samplers: [] }),
    /^hints: .*not plain data/,
  );
});

// ---- Every field, and random ones

/** Each [holder, key] inside some hints. */
const fieldsOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? fieldsOf(value) : []),
  ]);

/** A hint that is malformed may also stop the prover with a TypeError or a RangeError. */
function passes(program, changes, hints) {
  try {
    proveTiny(program, changes, hints);
    return true;
  } catch (error) {
    if (error.describe || error instanceof TypeError || error instanceof RangeError) return false;
    throw error;
  }
}

test('a wrong function is refused whichever field of its hint is missing, or is not a number', () => {
  for (const [program, fault, part] of [
    [ARITHMETIC, MULTIPLIES_TWICE, (h) => h.lemmas.multiply],
    [ARITHMETIC, ENCODES_127_AS_ITSELF, (h) => h.lemmas.encode],
    [ARITHMETIC, FLAG_OF_TWO_BITS, (h) => h.lemmas.pick.params],
    [ARITHMETIC, SPOILS_THE_TABLE, (h) => h.invariant],
    [SAMPLER, atStartOf('sample', '(return)'), (h) => h.samplers[0]],
  ]) {
    for (const i of fieldsOf(part(program.hints())).keys()) {
      for (const value of [undefined, Number.NaN, '1']) {
        const hints = program.hints();
        const [holder, key] = fieldsOf(part(hints))[i];
        holder[key] = value;
        assert.ok(!passes(program, [fault], hints), `${fault[1]}, with ${key} as ${value}`);
      }
    }
  }
});

test('whatever passes with hints that are spoiled at random is right in the engine', () => {
  const { int, pick } = seeded('spoiled hints');
  const constants = [...ARITHMETIC.text.matchAll(/(?<=i32.const )\d+/g)];
  function anyConstant() {
    const { 0: n, index } = pick(constants);
    const other = Number(n) + pick([-4, -1, 1, 4]);
    return [[new RegExp(`(?<=^[^]{${index}})${n}`), `${other}`]];
  }
  function spoilOne(hints) {
    const fields = fieldsOf(hints);
    const [holder, key] = pick(fields);
    const value = holder[key];
    const alike = fields.filter(([other, name]) => name === key && typeof other[name] === typeof value);
    const [other] = pick(alike);
    if (int(4) === 0) Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
    else if (typeof value === 'number') holder[key] += pick([-4, -1, 1, 4]);
    else if (typeof value === 'bigint') holder[key] = pick([value - 1n, value + 1n, 2n * value, 0n]);
    else holder[key] = structuredClone(other[key]);
  }

  let passed = 0;
  for (let run = 0; run < 400; run++) {
    const [changes, spoil] = pick([
      pick(Object.values(WRONG_RESULTS)),
      [anyConstant(), () => {}],
      [[], () => {}],
    ]);
    const hints = spoiled(ARITHMETIC, spoil);
    for (let n = int(3); n >= 0; n--) spoilOne(hints);
    if (!passes(ARITHMETIC, changes, hints)) continue;
    passed++;
    assert.ok(!ARITHMETIC.isWrong(engineOf(edited(ARITHMETIC.text, changes))), `run ${run}`);
  }
  assert.ok(passed >= 10, `only ${passed} passed, so few were judged`);
});
