import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { keyOf } from "../../../src/extras/automation/templates/crawl/folder.ts";
import { Robots } from "../../../src/extras/automation/templates/crawl/robots.ts";
import { readSitemap } from "../../../src/extras/automation/templates/crawl/sitemaps.ts";

const allows = (text, path) => new Robots(Buffer.from(text)).allows(new URL(path, "http://a.test").href);

Deno.test("a rule and an address are compared in one encoding", () => {
  for (
    const [rule, barred, open] of [
      ["/%61dmin", "/admin/x", "/Admin"],
      ["/~staff", "/%7estaff", "/staff"],
      ["/*?filter[", "/l?filter%5Bsize%5D=3", "/l?filter=3"],
      ["/*?filter%5b", "/l?filter[size]=3", "/filter["],
      ["/ツ", "/%E3%83%84", "/%E3%83%85"],
      ["/😀 x", "/😀%20x", "/😀x"],
      ["/go?to=https://b.test/", "/go?to=https%3A%2F%2Fb.test%2F", "/go?to=c"],
      ["/*next=%2F", "/a?next=%2fb", "/a?next=b"],
      ["/a%2Fb", "/a%2fb", "/a/b"],
      ["/a%2A", "/a*", "/ab"],
      ["/a%24", "/a$b", "/a"],
      ["/a$b", "/a$b", "/a"],
      ["/a|(b)+.", "/a|(b)+.", "/a"],
      ["/*.pdf$", "/x/y.pdf", "/y.pdf?1"],
      ["/a$", "/a", "/a/a"],
      ["/a?", "/a?", "/a"],
      ["/100%", "/100%25", "/100"],
      ["/", "/a", "/robots.txt"],
    ]
  ) {
    const text = `User-agent: *\nDisallow: ${rule} # why`;
    assert.deepEqual([allows(text, barred), allows(text, open)], [false, true], rule);
  }
});

Deno.test("the longest rule of the agent's own groups decides", () => {
  for (
    const [text, isAllowed] of [
      ["User-agent: *\nDisallow: /a\nAllow: /a/", true],
      ["User-agent: *\nAllow: /%61/\nDisallow: /a/b", false],
      ["User-agent: *\nDisallow: /a/b\nAllow: /a/b", true],
      ["Disallow: /\nUser-agent: *\nDisallow:", true],
      ["User-agent: *\nSitemap: /s\nCrawl-delay: 1\n\nUser-agent: other\nDisallow: /", false],
      ["User-agent: *\nDisallow:\nUser-agent: other\nDisallow: /", true],
      ["User-agent: *\nDisallow: /\nUser-agent: AXLE/1.0", true],
      ["User-agent: axle\nDisallow: /x\nUser-agent: *\nAllow: /\nUser-agent: axle\nDisallow: /a", false],
      ["User-agent: axlebot\nUser-agent: ax\nDisallow: /", true],
      ["\ufeffuser-agent : *\rDISALLOW:/a", false],
      [`User-agent: *\n${"# words\n".repeat(70_000)}Disallow: /a`, false],
    ]
  ) assert.equal(allows(text, "/a/b"), isAllowed, text.slice(0, 99));
});

Deno.test("the spellings of one address have one key, and other addresses another", () => {
  const key = (path) => keyOf(`http://a.test${path}`);
  assert.equal(new Set(["/~é?a[]", "/%7e%c3%a9?a%5B%5d", "/%7E%C3%A9?%61[]"].map(key)).size, 1);
  assert.equal(new Set(["/a/b", "/a%2Fb", "/a%252Fb", "/A/b", "/a/b/", "/a/b?"].map(key)).size, 6);
});

Deno.test("a feed is a sitemap, and one that breaks off says so", () => {
  for (
    const [text, fault] of [
      [`<rss><channel><link>http://a/</link><item><link>http://a/1</link></item></channel></rss>`],
      [`<feed><entry><link rel="edit" href="http://a/e"/><link href="http://a/1"/></entry></feed>`],
      [`<urlset><url><loc>http://a/1</loc></url>`, "it breaks off"],
    ]
  ) {
    const found = readSitemap(Buffer.from(text));
    assert.deepEqual([found.pages, found.fault], [["http://a/1"], fault]);
  }
});
