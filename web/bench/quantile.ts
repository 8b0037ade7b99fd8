/** The least of the values that this share of them do not exceed. */
export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
