type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValueAt<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;

/**
 * The names of the fields in `Actual`, at any level, that `Declared` lacks. The compiler lets such fields pass, and
 * they would be missing from the client's types and from OpenAPI. `Depth` ends the walk of a type that holds itself.
 */
export type Undeclared<Actual, Declared, Depth extends unknown[] = []> = Depth["length"] extends 6
  ? never
  : unknown extends Declared
    ? never
    : Actual extends readonly (infer Item)[]
      ? Undeclared<Item, ValueAt<Declared, number>, [...Depth, 0]>
      : Actual extends object
        ? {
            [Key in keyof Actual]-?: Key extends KeysOf<Declared>
              ? Undeclared<Actual[Key], ValueAt<Declared, Key>, [...Depth, 0]>
              : Key;
          }[keyof Actual]
        : never;
