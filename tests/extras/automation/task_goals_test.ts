import assert from "node:assert/strict";
import { onlyLogsIn, onlyReads } from "../../../src/extras/automation/agent/goal.ts";

Deno.test("a goal is one to read only if every part of it plainly is", () => {
  const reading = [
    "Extract the text of these pages",
    "Please summarise https://a.example/news?page=2.",
    "Get the titles, prices and links of these pages",
    "Compare these plans",
    "Search for kettles and open the first result",
    "What does the refund policy say?",
    "批量提取页面内容",
  ];
  const acting = [
    "Approve the invoice",
    "Read the invoice and approve it",
    "Read the invoice. Approve it",
    "Read the invoice before approving it",
    "Compare the offers, then accept the best",
    "Get the invoice approved",
    "Collect the payment",
    "Find the order to archive",
    "Mark the message as read",
    "The invoice",
    "读取发票并批准",
    "",
  ];
  assert.deepEqual([...reading, ...acting].filter(onlyReads), reading);
});

Deno.test("a goal is one to log in only if it asks for nothing after that", () => {
  const plain = ["Log in to shop.example as Ann", "Sign in, and keep the session", "登录网站"];
  const more = ["Log in and approve the invoice", "Sign in. Then pay", "登录后付款", "Pay"];
  assert.deepEqual([...plain, ...more].filter(onlyLogsIn), plain);
});
