import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Config, parseConfig } from "../../src/config";

const preset = (name: string) =>
  readFileSync(new URL(`../../public/config.${name}.json`, import.meta.url), "utf8");
const TESTNET = preset("testnet");
const LOCAL = {
  chainId: "ab".repeat(32),
  nodeUrl: "http://127.0.0.1:8888",
  localAccounts: [{ name: "alice", privateKey: "a development key" }],
};

function parse(file: string): Config {
  return parseConfig(file, "https:");
}

function changed(fields: object): string {
  return JSON.stringify({ ...JSON.parse(TESTNET), ...fields });
}

test.each([
  ["testnet", "f16b1833", "https://testnet.waxsweden.org"],
  ["mainnet", "1064487b", "https://wax.greymass.com"],
])("the %s preset names its network and holds no accounts", (name, idStart, nodeUrl) => {
  const config = parse(preset(name));
  expect(config).toMatchObject({
    nodeUrls: expect.arrayContaining([nodeUrl]),
    gameAccount: "tictactoe",
    localAccounts: [],
  });
  expect(config.chainId.slice(0, 8)).toBe(idStart);
});

test.each<[string, string]>([
  ["CRLF line ends", TESTNET.replaceAll("\n", "\r\n")],
  ["a trailing slash", changed({ nodeUrl: " https://Testnet.WaxSweden.org/ " })],
  ["the API's path", changed({ nodeUrl: "https://testnet.waxsweden.org/v1/chain/get_info" })],
  ["capitals and spaces in a name", changed({ gameAccount: " TicTacToe " })],
  ["capitals in the chain id", TESTNET.replace("f16b", "F16B")],
  ["another spelling of a field", TESTNET.replace("chainId", "chain_id").replace("nodeUrl", "nodeURL")],
  ["no name for a known network", changed({ name: undefined })],
])("%s makes no difference", (_, file) => {
  expect(parse(file)).toEqual(parse(TESTNET));
});

test.each<[string, string]>([
  [changed({ nodeUrl: undefined }), '"nodeUrl" is missing'],
  [changed({ nodeUrl: "testnet.waxsweden.org" }), "Write a full address that starts with https://"],
  [changed({ nodeUrl: "http://node.example" }), "browsers block plain HTTP"],
  [changed({ nodeUrl: "https://node.example/?key=1" }), "Use https://node.example/."],
  [changed({ chainId: "f16b" }), '"chainId" is "f16b". Set it to the 64 hexadecimal digits'],
  [changed({ gameAccount: "tic_tac_toe" }), '"gameAccount" is "tic_tac_toe". A name has up to 12'],
  [
    changed({ gameAccount: 12345 }),
    '"gameAccount" is 12345. Set it to an account name. Write it in double quotes',
  ],
  [changed({ gameAcount: "x" }), 'unknown field "gameAcount"'],
  [changed({ chain_id: "ab".repeat(32) }), 'gives "chainId" twice'],
  [changed({ explorer: { transaction: "https://x.example/tx" } }), '"explorer.transaction" needs {id}'],
  [changed({ explorer: { account: "javascript:go('{name}')" } }), "Write a full address"],
  [TESTNET.replace(/\n}/, ",\n}"), "no comma after the last field"],
  ["[]", "must be an object"],
  ["<!doctype html>", "Put config.json beside index.html"],
  [changed({ nodeUrl: ["https://a.example"] }), 'For a list, name the field "nodeUrls"'],
  [changed({ nodeUrls: "https://a.example" }), '"nodeUrls" must be a list'],
  [changed({ nodeUrl: undefined, nodeUrls: [] }), '"nodeUrl" is missing'],
  [changed({ nodeUrls: ["https://a.example", "b.example"] }), '"nodeUrls[1]" is "b.example"'],
  [
    changed({ nodeUrls: ["https://a.example,https://b.example"] }),
    '"nodeUrls[0]" holds more than one address',
  ],
  [changed({ historyUrl: "http://history.example" }), '"historyUrl" must start with https://'],
  [changed({ siteName: 5 }), '"siteName" is 5'],
])("refusal %#: the message names the cause", (file, message) => {
  expect(() => parse(file)).toThrow(message);
});

test("nodeUrl comes before nodeUrls, and each service loses the API path that was copied with it", () => {
  const config = parse(
    changed({
      nodeUrl: "https://a.example",
      node_urls: ["https://b.example/wax/v1/chain/", "https://A.example/"],
      historyUrl: "https://h.example/v2/history/get_actions",
      resourceProviderUrl: "https://r.example/v1/resource_provider/request_transaction",
    }),
  );
  expect(config).toMatchObject({
    nodeUrls: ["https://a.example", "https://b.example/wax"],
    historyUrl: "https://h.example",
    resourceProviderUrl: "https://r.example",
    siteName: "Tic-tac-toe",
  });
});

test("development keys are taken only for a chain on this machine", () => {
  expect(parse(changed(LOCAL)).localAccounts).toEqual(LOCAL.localAccounts);
  for (const elsewhere of [
    { nodeUrl: "https://node.example" },
    { nodeUrls: ["https://node.example"] },
    { chainId: parse(TESTNET).chainId },
  ]) {
    expect(() => parse(changed({ ...LOCAL, ...elsewhere }))).toThrow("only for a local chain");
  }
});
