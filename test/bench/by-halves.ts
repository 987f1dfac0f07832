/** A row of a table: the share of the cases that are so. Thresholds were chosen on the even-numbered ones alone. */
export function byHalves(measure, cases) {
  const share = (some) =>
    `${((100 * some.filter(({ is }) => is).length) / some.length).toFixed(1)}% of ${some.length}`;
  const half = (parity) => share(cases.filter(({ number }) => number % 2 === parity));
  return { Measure: measure, "Tuning half": half(0), "Other half": half(1), All: share(cases) };
}
