/* Which facing a player must show and what it must draw, worked out the slow way from the rules in
 * docs/players.md. It knows nothing of time, so turning and wearing can't change a cel or an event.
 */

#pragma once

#include "document/compile/anim-playthrough.h"
#include "document/marks/anim-marks-read.h"

/* The project's facings are all multiples of this many degrees. */
#define LOOKS_STEP 22.5

/* Its skins' layers are no further than this from 0. */
#define LOOKS_MOST_LAYER 2

typedef struct
{
  AnimBearing wanted, last;
  const AnimSkin *worn[2 * LOOKS_MOST_LAYER + 1]; /* by layer */
} Looks;

void looks_face (Looks *self, int x, int y);
void looks_wear (Looks *self, const AnimSkin *skin);
void looks_take_off (Looks *self, const AnimSkin *skin);

/* The facing in which @animation comes on screen, which is then the one shown last. */
AnimView looks_show (Looks *self, const AnimSnapshot *snapshot, const AnimAnimation *animation);

/* Appends the facing and the parts, as README.md has them. @shadow_frame is -1 for none. */
void looks_append (const Looks *self,
                   const AnimSnapshot *snapshot,
                   const AnimCompiled *shown,
                   int frame,
                   int shadow_frame,
                   AnimMark pivot,
                   GString *out);
