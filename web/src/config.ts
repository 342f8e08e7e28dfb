import * as common from "#messages/common";
import * as t from "#messages/config";
import { isAccountName, tidyName } from "./names";
import { Problem } from "./problems";

export interface LocalAccount {
  name: string;
  privateKey: string;
}

/** The operator's `config.json`, checked and normalised. */
export interface Config {
  name: string;
  chainId: string;
  siteName: string;
  /** In order of preference. */
  nodeUrls: string[];
  historyUrl?: string;
  resourceProviderUrl?: string;
  gameAccount: string;
  explorer: { transaction?: string; account?: string };
  /** Empty except on a local chain. */
  localAccounts: LocalAccount[];
}

const PUBLIC_CHAINS = new Map([
  ["1064487b3cd1a897ce03ae5b6a865651747e2e152090f99c1d19d44e01aea5a4", "WAX"],
  ["f16b1833c747c43682f4386fca9cbb327929334a762755ebec17f6f23c9b8a12", "WAX testnet"],
]);

const API_PATH =
  /(\/v1(\/chain(\/get_info)?|\/resource_provider(\/request_transaction)?)?|\/v2(\/health|\/history(\/get_actions)?)?)?\/*$/;

function refuse(advice: string): never {
  throw new Problem(t.needsFixing, advice);
}

/** Matches field names whatever their case or separators, and refuses strangers, which are usually typos. */
function fieldsOf<Key extends string>(value: unknown, where: string, keys: Key[]): { [K in Key]?: unknown } {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(t.notAnObject({ where, fields: keys.join(", ") }));
  }
  const fields: { [K in Key]?: unknown } = {};
  for (const [written, content] of Object.entries(value)) {
    const key = keys.find((known) => known.toLowerCase() === written.replace(/[\s_-]/g, "").toLowerCase());
    if (!key) refuse(t.unknownField({ where, field: written, fields: keys.join(", ") }));
    if (key in fields) refuse(t.repeatedField({ where, field: key }));
    fields[key] = content ?? undefined;
  }
  return fields;
}

function refuseValue(value: unknown, field: string, advice: string): never {
  refuse(`${t.isValue({ field, value: JSON.stringify(value) })} ${advice}`);
}

function text(value: unknown, field: string, advice: string): string {
  if (value === undefined) refuse(`${t.missing({ field })} ${advice}`);
  if (typeof value !== "string" || value.trim() === "") {
    refuseValue(value, field, `${advice} ${t.inQuotes}`);
  }
  // Text copied from a web page may carry no-break spaces.
  return value.trim().replace(/\s+/g, " ");
}

function accountName(value: unknown, field: string): string {
  const name = tidyName(text(value, field, t.setToAccount));
  if (!isAccountName(name)) refuseValue(value, field, common.nameRule);
  return name;
}

function webAddress(value: unknown, field: string): string {
  const address = text(value, field, t.setToAddress);
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) {
    refuseValue(address, field, t.setToAddress);
  }
  return address;
}

function chainIdOf(value: unknown): string {
  const id = text(value, "chainId", t.setToChainId).toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(id)) refuseValue(id, "chainId", t.setToChainId);
  return id;
}

/** A service's address, without the API path that people copy along with it. */
function serviceUrl(value: unknown, field: string, pageProtocol: string): string {
  if (/\/\/.*[\s,;]https?:\/\//i.test(String(value))) {
    refuse(t.severalAddresses({ field }));
  }
  const url = new URL(webAddress(value, field));
  if (url.search || url.hash || url.username) {
    refuse(t.extrasInAddress({ field, address: url.origin + url.pathname }));
  }
  if (pageProtocol === "https:" && url.protocol === "http:" && !isLoopback(url.href)) {
    refuse(t.insecure({ field }));
  }
  return url.origin + url.pathname.replace(API_PATH, "");
}

function nodeUrlsOf(one: unknown, list: unknown, pageProtocol: string): string[] {
  if (Array.isArray(one)) refuse(t.listInNodeUrl);
  if (list !== undefined && !Array.isArray(list)) refuse(t.notAList({ field: "nodeUrls" }));
  const listed = (list ?? []).map((url, index) => serviceUrl(url, `nodeUrls[${index}]`, pageProtocol));
  const first = one === undefined && listed.length > 0 ? [] : [serviceUrl(one, "nodeUrl", pageProtocol)];
  return [...new Set([...first, ...listed])];
}

function explorerOf(value: unknown): Config["explorer"] {
  const fields = fieldsOf(value ?? {}, '"explorer"', ["transaction", "account"]);
  const template = (key: keyof typeof fields, slot: string): string | undefined => {
    if (fields[key] === undefined) return undefined;
    const address = webAddress(fields[key], `explorer.${key}`);
    if (!address.includes(slot)) refuse(t.lacksSlot({ field: `explorer.${key}`, slot }));
    return address;
  };
  return { transaction: template("transaction", "{id}"), account: template("account", "{name}") };
}

function localAccountsOf(value: unknown): LocalAccount[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) refuse(t.notAList({ field: "localAccounts" }));
  return value.map((entry, index) => {
    const where = `localAccounts[${index}]`;
    const fields = fieldsOf(entry, `"${where}"`, ["name", "privateKey"]);
    return {
      name: accountName(fields.name, `${where}.name`),
      privateKey: text(fields.privateKey, `${where}.privateKey`, t.setToKey),
    };
  });
}

function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** Windows editors may save UTF-16, or UTF-8 with a byte order mark. `FileReader` follows the mark. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
}

function parseJson(source: string): unknown {
  if (source.includes("\ufffd")) refuse(t.notUtf8);
  if (source.trimStart().startsWith("<")) {
    refuse(t.webPage);
  }
  try {
    return JSON.parse(source);
  } catch (error) {
    refuse(t.notJson({ cause: (error as Error).message }));
  }
}

export function parseConfig(source: string, pageProtocol: string): Config {
  const fields = fieldsOf(parseJson(source), t.theFile, [
    "name",
    "siteName",
    "chainId",
    "nodeUrl",
    "nodeUrls",
    "historyUrl",
    "resourceProviderUrl",
    "gameAccount",
    "explorer",
    "localAccounts",
  ]);
  const chainId = chainIdOf(fields.chainId);
  const nodeUrls = nodeUrlsOf(fields.nodeUrl, fields.nodeUrls, pageProtocol);
  const localAccounts = localAccountsOf(fields.localAccounts);
  if (localAccounts.length > 0 && (PUBLIC_CHAINS.has(chainId) || !nodeUrls.every(isLoopback))) {
    refuse(t.localOnly);
  }
  const optionalUrl = (field: "historyUrl" | "resourceProviderUrl"): string | undefined =>
    fields[field] === undefined ? undefined : serviceUrl(fields[field], field, pageProtocol);
  return {
    name: text(fields.name ?? PUBLIC_CHAINS.get(chainId), "name", t.setToNetwork),
    siteName: text(fields.siteName ?? common.siteName, "siteName", t.setToSite),
    chainId,
    nodeUrls,
    historyUrl: optionalUrl("historyUrl"),
    resourceProviderUrl: optionalUrl("resourceProviderUrl"),
    gameAccount: accountName(fields.gameAccount, "gameAccount"),
    explorer: explorerOf(fields.explorer),
    localAccounts,
  };
}

/** Also gives the time by the web host's clock, which is NaN if it sent none. */
export async function loadConfig(): Promise<{ config: Config; hostMs: number }> {
  const response = await fetch("config.json", { cache: "no-cache" }).catch(() => {
    throw new Problem(t.notLoaded, t.notLoadedAdvice);
  });
  if (!response.ok) refuse(t.hostAnswered(response));
  return {
    config: parseConfig(await textOf(await response.blob()), location.protocol),
    hostMs: Date.parse(response.headers.get("date") ?? ""),
  };
}
