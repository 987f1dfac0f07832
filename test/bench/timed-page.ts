import { chromium } from "@playwright/test";
import { browserOptions } from "../support/browser.ts";

const VIEWPORT = { width: 1360, height: 860 };

/** Runs in the page. Each time ends in the first task after a frame, once that frame has been painted. */
function installStopwatch() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(
        () => void scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
      ),
    );
  const stopwatch = (window.stopwatch = { painted, start: undefined, end: undefined });
  stopwatch.editable = new Promise((resolve) =>
    addEventListener("focusin", ({ target }) => target.isContentEditable && resolve(painted())),
  );
  for (const type of ["keydown", "input", "click"]) {
    const note = ({ timeStamp, key }) => {
      if (["Control", "Meta", "Shift"].includes(key)) return;
      stopwatch.start ??= timeStamp;
      stopwatch.end = painted();
    };
    addEventListener(type, note, true);
  }
}

/** Frames start as soon as they are wanted. Waiting for a 60 Hz tick would add up to 17 ms to every editor. */
export function launchBrowser() {
  const options = browserOptions();
  return chromium.launch({ ...options, args: [...options.args, "--disable-frame-rate-limit"] });
}

/** A page in a renderer process of its own, whose answers to the writer can be timed. */
export async function timedPage(browser) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(installStopwatch);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  async function metric(wanted) {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === wanted).value;
  }
  const cpuMs = async () => (await metric("ThreadTime")) * 1_000;

  /** `work` gives the time that passed in the page; the main thread's CPU time is taken around it. */
  async function sample(work) {
    const before = await cpuMs();
    const ms = await work();
    return { ms, cpuMs: (await cpuMs()) - before };
  }

  /** From the event that `act` causes to the end of the next frame. */
  async function time(act) {
    await page.evaluate(() => (window.stopwatch.start = undefined));
    return sample(async () => {
      await act();
      return page.evaluate(async () => (await window.stopwatch.end) - window.stopwatch.start);
    });
  }

  return {
    page,
    devtools,
    cpuMs,
    time,
    press: (key) => time(() => page.keyboard.press(key)),

    /** From navigation to the first frame in which the text has the focus. */
    async open(url) {
      await page.goto("about:blank");
      await page.goto(url, { waitUntil: "commit" });
      await page.waitForFunction(() => window.stopwatch, null, { polling: 20 });
      return page.evaluate(() => window.stopwatch.editable);
    },

    scroll: (pixels) =>
      sample(() =>
        page.evaluate(async (by) => {
          const start = await new Promise((resolve) => setTimeout(() => resolve(performance.now()), 20));
          document.querySelector(".page").scrollBy(0, by);
          return (await window.stopwatch.painted()) - start;
        }, pixels),
      ),

    /** Leaves the caret in the middle of the document, and the pointer off the text. */
    async clickMiddle() {
      await page.evaluate(async () => {
        const scroller = document.querySelector(".page");
        scroller.scrollTop = (scroller.scrollHeight - scroller.clientHeight) / 2;
        await window.stopwatch.painted();
        await window.stopwatch.painted();
      });
      await page.mouse.click(VIEWPORT.width / 2 - 100, VIEWPORT.height / 2);
      await page.mouse.move(1, VIEWPORT.height - 1);
      await page.keyboard.press("End");
    },

    async heapMb() {
      await devtools.send("HeapProfiler.collectGarbage");
      return (await metric("JSHeapUsedSize")) / 2 ** 20;
    },
  };
}
