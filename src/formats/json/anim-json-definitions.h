/* The data that the players read, as docs/json-format.md describes it. */

#pragma once

#include "document/compile/anim-compiled.h"
#include "formats/anim-json-out.h"
#include "formats/export/anim-atlas.h"

/* Adds it to @builder as one object. With a new builder, json_builder_get_root() then gives the
 * tree, and anim_json_finish() the text. @atlas has every frame of the export's sprites. If it is
 * NULL, one is packed, and its pages become files of the export. */
gboolean anim_json_add_definitions (JsonBuilder *builder,
                                    AnimExport *export,
                                    const AnimAtlas *atlas,
                                    GError **error);

/* Adds members to the animation's open object. Lists have an item a cel, in playing order. */
void anim_json_add_marks (JsonBuilder *builder,
                          const AnimCompiled *compiled,
                          const AnimSnapshot *snapshot);

/* An animation's "next", and those of its choices, priority, buffer, windows and attachments that
 * are not at their defaults. */
void anim_json_add_control (JsonBuilder *builder,
                            const AnimCompiled *compiled,
                            const AnimSnapshot *snapshot);

/* An animation's "snap" and "tweens", with curves written out and a mirror's values mirrored. */
void anim_json_add_tweens (JsonBuilder *builder, const AnimCompiled *compiled);

/* An animation's "facing" and "facings", if it has them. @own is it in its own facing. */
void
anim_json_add_facings (JsonBuilder *builder, const AnimCompiled *own, const AnimSnapshot *snapshot);

/* The project's "skins", if there are any. */
void anim_json_add_skins (JsonBuilder *builder, const GPtrArray *skins);

/* The project's "curves". */
void anim_json_add_curves (JsonBuilder *builder, const AnimSnapshot *snapshot);

/* Adds "volumes" to the open object, and for each a file of its cells to the export. They are kept
 * apart so that a game that only plays animations needn't read them. An export of one animation
 * has no volumes. */
gboolean anim_json_add_volumes (JsonBuilder *builder, AnimExport *export, GError **error);
