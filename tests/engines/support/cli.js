// Runs the animeditor-cli that is being tested.

import { execFileSync } from "node:child_process";

export const cli = (...args) =>
  execFileSync(process.env.ANIMEDITOR_CLI, args.map(String), { encoding: "utf8", stdio: "pipe" });

/** What `trace` lists, as {start, duration, animation, frame, cel, shadow, events}. Times are ms. */
export function trace(project, animation, { release = null, parameter = 0, limit = 1000 } = {}) {
  const options = ["--events", "--limit", limit, "--param", parameter];
  if (release !== null) options.push("--release", release);

  const showings = [];
  for (const line of cli("trace", project, animation, ...options)
    .trimEnd()
    .split("\n")) {
    const columns = line.split("\t");
    if (columns[0] === "# event") {
      showings.at(-1).events.push({ name: columns[2], text: columns[3] ?? "" });
    } else if (!line.startsWith("#")) {
      showings.push({
        start: Number(columns[0]),
        duration: columns[1] === "inf" ? Infinity : Number(columns[1]),
        animation: columns[2],
        frame: Number(columns[3]),
        cel: Number(columns[4]),
        shadow: columns[7] ? Number(columns[7]) : -1,
        events: [],
      });
    }
  }
  return showings;
}
