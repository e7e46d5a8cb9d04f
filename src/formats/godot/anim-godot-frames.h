/* An export's animations as Godot's own SpriteFrames, which can only play a list once or for ever.
 * An endless loop's intro and outro become animations of their own. */

#pragma once

#include "formats/export/anim-atlas.h"

typedef struct AnimGodotFrames AnimGodotFrames;

AnimGodotFrames *anim_godot_frames_new (AnimExport *export, GError **error);
void anim_godot_frames_free (AnimGodotFrames *self);

/* The frames that the atlas has to hold besides the sprites': flipped, or over their shadows. */
const AnimArt *anim_godot_frames_get_copies (const AnimGodotFrames *self);

/* The text of a .tres file that lies beside the pages. Every frame of @atlas must have a page. */
GBytes *anim_godot_frames_format (const AnimGodotFrames *self, const AnimAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimGodotFrames, anim_godot_frames_free)
