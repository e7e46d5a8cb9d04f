// Runs in the page: bare players, whose poses and parts are read as a sprite would read them.

import { AnimPlayer } from "./pixi/anim-player.js";
import crowd from "./pixi/crowd.anim.js";

export function makePlayers(count, names) {
  const players = Array.from({ length: count }, (_, i) => {
    const player = new AnimPlayer(crowd, names[i % names.length]);
    player.seed = i * 400_000;
    player.onEvent = () => {};
    player.advance(i / 7);
    return player;
  });
  const { pose } = players[0];

  return () => {
    for (let i = 0; i < count; i++) {
      players[i].advance(1 / 60);
      players[i].readPose(pose);
      players[i].parts();
    }
  };
}
