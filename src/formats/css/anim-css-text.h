/* Users' names, and numbers, as CSS. */

#pragma once

#include "core/anim-text.h"

/* "PROJECT-ANIMATION" as a class name that needs no escapes. It is claimed in the set @taken, which
 * must ignore letter case, since a page with no doctype does. */
char *anim_css_pick_name (GHashTable *taken, const char *project, const char *animation);

/* In quotes, and safe inside a <style> element too. */
void anim_css_append_string (GString *out, const char *text);

/* To six decimals, with no zeros to spare. */
void anim_css_append_number (GString *out, double value);
