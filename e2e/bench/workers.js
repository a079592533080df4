/** Runs a program in a worker of its own, and returns the first message that it posts. */
export async function inWorker(browser, program) {
  const page = await browser.newPage();
  const run = (program) =>
    new Promise((done) => {
      new Worker(URL.createObjectURL(new Blob([program]))).onmessage = ({ data }) => done(data);
    });
  return page.evaluate(run, program).finally(() => page.close());
}

/** The memory of the page's largest worker. It never shrinks, so this is also its peak. */
export async function workerMegabytes(page) {
  const measure = async () => {
    const { default: init } = await import(new URL("solver.js", location.href));
    return (await init()).memory.buffer.byteLength / 1e6;
  };
  return Math.max(...(await Promise.all(page.workers().map((worker) => worker.evaluate(measure)))));
}
