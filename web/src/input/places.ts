export interface Place<Row> {
  row: Row;
  /** The row has left the list, and its room is kept. */
  isGone: boolean;
}

/** Lays out a new reading of a list so that no row moves: a newcomer takes a vacant place, or else the last. */
export function keepPlaces<Row>(
  before: Place<Row>[],
  rows: Row[],
  keyOf: (row: Row) => string,
): Place<Row>[] {
  if (rows.length === 0) return [];
  const newcomers = rows.filter((row) => !before.some((place) => keyOf(place.row) === keyOf(row)));
  const places = before.map((place) => {
    const row = rows.find((row) => keyOf(row) === keyOf(place.row));
    // A place that has only just been left may still have a finger on its way.
    const taker = row ?? (place.isGone ? newcomers.shift() : undefined);
    return { row: taker ?? place.row, isGone: taker === undefined };
  });
  return [...places, ...newcomers.map((row) => ({ row, isGone: false }))];
}
