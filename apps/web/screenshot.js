// Takes the README's picture of the page. Usage: node screenshot.js FILE
import { chromium } from "@playwright/test";
import { argv, env } from "node:process";
import { URL } from "node:url";

const browser = await chromium.launch({ executablePath: env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, reducedMotion: "reduce" });
await page.goto(new URL("../../build/web/index.html", import.meta.url).href);
await page.waitForURL(/seed=/);
await page.getByRole("tab", { name: "Learn" }).click();
await page.getByRole("radio", { name: "Queue" }).check();
await page.getByText("only the start").waitFor();
await page.getByLabel("Position").fill("44");
await page.waitForTimeout(500);
await page.screenshot({ path: argv[2] });
await browser.close();
