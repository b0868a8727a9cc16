// One test that passes and one that fails, whose report `check` reads.
import { expect, test } from "axle-browser/test";

test("a heading that comes late", async ({ page }) => {
  await page.goto("data:text/html,<body><script>setTimeout(() => document.body.innerHTML = '<h1>Hi', 1500)</script>");
  await expect(page.getByRole("heading")).toHaveText("Hi");
});

test("a failure shows the page without its secrets", async ({ page }) => {
  await page.goto("data:text/html,<h1>Sign in</h1><input type=password aria-label=Password>");
  await page.getByLabel("Password").fill("hunter22");
  await expect(page.getByRole("heading")).toBeHidden({ timeout: 100 });
});
