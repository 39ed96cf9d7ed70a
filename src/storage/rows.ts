/** The runs that are stored, as schemas. A row is checked each time it is read. */

import * as v from 'valibot';
import { ResultSchema, RunSchema } from '../game/run-schema.ts';

const Name = v.pipe(v.string(), v.maxLength(200));
/** In ms since 1970, up to the year 5000. */
const Moment = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

export const StoredRunSchema = v.object({
  /** Filing may add `+` signs, which must not take an id past its limit. */
  id: v.pipe(v.string(), v.regex(/^.{0,200}\+*$/s)),
  /** The setup, as `keyOf` writes it. */
  key: Name,
  /** Only a ranked run can be a best. The other two had their seed chosen. */
  kind: v.picklist(['ranked', 'seeded', 'race']),
  endedAt: Moment,
  result: ResultSchema,
  run: RunSchema,
});

const RivalSchema = v.object({ run: RunSchema, result: ResultSchema });

export const UnfinishedSchema = v.object({
  record: StoredRunSchema,
  rival: v.optional(RivalSchema),
  /** A run that has ended waits here until it is filed. */
  isOver: v.boolean(),
});

export type StoredRun = v.InferOutput<typeof StoredRunSchema>;
export type Rival = v.InferOutput<typeof RivalSchema>;
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>;

export const LevelSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,2}$/));
export const StarsSchema = v.picklist([1, 2, 3]);

/** The rows that can be read. A damaged one is passed over, and stays where it is. */
export const readable = <Row>(schema: v.GenericSchema<unknown, Row>, rows: unknown[]) =>
  rows.filter((row): row is Row => v.is(schema, row));

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newRunId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
