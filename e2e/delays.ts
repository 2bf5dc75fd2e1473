/** With `TIDEMARK_TEST_DELAYS` set, runs, frames and code that loads on demand all come late, so that races show. */
export async function addDelays(context) {
  if (!process.env.TIDEMARK_TEST_DELAYS) return;
  await context.addInitScript(delayRuns);
  await context.addInitScript(delayFrames);
  await context.route(/assets\/.*\.js$/, (route) => setTimeout(() => route.fallback().catch(() => {}), 300));
}

/** Runs in the page. It holds up the call that ends a run. */
function delayRuns() {
  const [{ postMessage }, later] = [MessagePort.prototype, setTimeout];
  MessagePort.prototype.postMessage = function (...args) {
    const post = () => postMessage.apply(this, args);
    if (args[0]?.path?.[0] === "finish") later(post, 700);
    else post();
  };
}

/** Runs in the page. */
function delayFrames() {
  const [request, later] = [requestAnimationFrame, setTimeout];
  const waiting = new Set();
  let lastId = 0;
  self.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    waiting.add(id);
    later(() => request((time) => waiting.delete(id) && callback(time)), 120);
    return id;
  };
  self.cancelAnimationFrame = (id) => waiting.delete(id);
}
