// Watches a page's requests for the export of support/live.js.

/** Whatever was on the disk at the call has been dealt with by the start of the second poll. */
export async function awaitPolls(page) {
  for (let i = 0; i < 2; i++) {
    await page.waitForRequest(
      (request) => request.resourceType() === "fetch" && request.url().endsWith("live.anim.js"),
    );
  }
}

/** Counts the requests that a page makes in the time of a few polls. */
export async function countRequests(page) {
  let count = 0;
  const note = () => count++;
  page.on("request", note);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
  page.off("request", note);
  return count;
}
