import type { Request } from '@playwright/test';

/** The least of the values that this share of them do not exceed. */
export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** What the answers to these requests weigh as sent, with their headers. */
export async function bytesOf(requests: Request[]) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
}
