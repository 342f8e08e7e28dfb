import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { type RicardianContractConfig, RicardianContractFactory } from "ricardian-template-toolkit";
import { describe, expect, test } from "vitest";

type Abi = RicardianContractConfig["abi"];

const ABI_DIR = new URL("../../../abi/", import.meta.url);
const ICON = readFileSync(new URL("../../public/icon.png", import.meta.url));
const ICON_URL = `http://127.0.0.1:8800/icon.png#${createHash("sha256").update(ICON).digest("hex")}`;

/** Each type's least value, which takes every `else`, and its longest, which strains the summary's limit. */
const VALUES: Record<string, [least: unknown, longest: unknown]> = {
  asset: ["0.0000 TIC", "46116860184.27387903 LONGEST"],
  bool: [false, true],
  bytes: ["", "00ff"],
  checksum256: ["0".repeat(64), "f".repeat(64)],
  int16: [0, -32768],
  int64: [0, "-9223372036854775808"],
  name: ["", "longestname1"],
  public_key: ["", "PUB_K1_6MRyAjQq8ud7hVNYcfnVPJqcVpscN5So8BhtHuGYqET5BoDq63"],
  // The renderer reads a value as a template and as HTML, so a text that quotes a string fails on this one.
  string: ["", "gg <grin> {{wink}}"],
  symbol: ["0,A", "18,LONGEST"],
  time_point_sec: ["1970-01-01T00:00:00", "2106-02-07T06:28:15"],
  uint8: [0, 255],
  uint16: [0, 65535],
  uint32: [0, 4294967295],
  uint64: [0, "18446744073709551615"],
};

function sample(type: string, longest: boolean): unknown {
  if (type.endsWith("[]")) return longest ? [1, 2].map(() => sample(type.slice(0, -2), true)) : [];
  // A field that a later release appended may be absent.
  if (type.endsWith("$")) return longest ? sample(type.slice(0, -1), true) : undefined;
  const values = VALUES[type];
  if (!values) throw new Error(`add the type ${type} to VALUES`);
  return values[longest ? 1 : 0];
}

function render(abi: Abi, name: string, longest: boolean) {
  const fields = abi.structs.find((struct) => struct.name === name)?.fields ?? [];
  const data = Object.fromEntries(fields.map((field) => [field.name, sample(field.type, longest)]));
  const authorization = [{ actor: "alice", permission: "active" }];
  const transaction = { actions: [{ account: "contract", name, authorization, data }] };
  return new RicardianContractFactory().create({ abi, transaction, actionIndex: 0 });
}

describe.each(readdirSync(ABI_DIR))("the reference renderer shows %s", (file) => {
  const abi: Abi = JSON.parse(readFileSync(new URL(file, ABI_DIR), "utf8"));

  test.each(abi.actions.map((action) => action.name))("%s", (name) => {
    for (const longest of [false, true]) {
      const contract = render(abi, name, longest);
      const { icon, summary } = contract.getMetadata();
      expect(icon).toBe(ICON_URL);
      expect(contract.getHtml()).toMatch(/\w+ \w+/);
      expect(summary + contract.getHtml()).not.toMatch(/undefined|\[object|{{/);
    }
  });
});
