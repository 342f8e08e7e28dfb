// Amounts as the chain writes them, such as "10.0000 TIC".

function decimalsOf(asset: string): number {
  return /\.(\d+)/.exec(asset)?.[1]?.length ?? 0;
}

export function codeOf(asset: string): string {
  return asset.replace(/^\S+ /, "");
}

export function symbolOf(asset: string): string {
  return `${decimalsOf(asset)},${codeOf(asset)}`;
}

export function unitsOf(asset: string): bigint {
  return BigInt(asset.replace(/\D/g, ""));
}

/** So many of the smallest units of the token that `like` is in. */
export function assetOf(units: bigint, like: string): string {
  const decimals = decimalsOf(like);
  const digits = String(units).padStart(decimals + 1, "0");
  const figure = decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  return `${figure} ${codeOf(like)}`;
}

/** A number field's value as an amount, unless it is negative or finer than the token. */
export function typedAsset(typed: string, like: string): string | undefined {
  const [, whole, fraction = ""] = /^(?=.*\d)(\d*)(?:\.(\d*?)0*)?$/.exec(typed) ?? [];
  const decimals = decimalsOf(like);
  if (whole === undefined || fraction.length > decimals) return undefined;
  return assetOf(BigInt(whole + fraction.padEnd(decimals, "0")), like);
}
