/* Knowing a group again after it, its character or its animation was renamed, and making the other
 * side's lines use the new name. */

#pragma once

#include "document/anim-field.h"
#include "formats/merge/anim-key-text.h"

/* The field of a project that the line with @id is, or NULL. */
const AnimField *anim_key_text_find_field (const AnimKeyText *group, const char *id);

/* The id of the animation that the group with @id is a facing of; NULL for any other group. */
char *anim_key_text_find_owner (const char *id);

/* Gives each group that has another name than in @base the id that it has there, and likewise each
 * key that is named after such a group. */
void anim_renames_find (AnimKeyText *text, const AnimKeyText *base);

/* @line of @group without its line end, if it must change; otherwise NULL. @names has the merged
 * name of each group that was renamed, by id. */
char *anim_renames_apply (GHashTable *names, const AnimKeyText *group, const AnimKeyText *line);
