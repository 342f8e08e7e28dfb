import { expect, test } from "vitest";
import { previewUrl } from "../../scripts/site-plugins.js";

test.each(["", "/", "/index.html", "/#/practice"])("the site's address may end in %j", (end) => {
  expect(previewUrl(`https://example.org/five${end}`)).toBe("https://example.org/five/preview.png");
});

test("an address with no scheme is refused by name", () => {
  expect(() => previewUrl("example.org/five")).toThrow('SITE_URL is "example.org/five"');
});
