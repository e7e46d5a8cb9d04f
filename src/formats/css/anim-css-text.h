/* Users' names, and numbers, as CSS. */

#pragma once

#include <glib.h>

/* "PROJECT-ANIMATION" as a class name that needs no escapes. It differs, in more than letter case,
 * from all in the set @taken, which owns its strings and gains one. */
char *anim_css_pick_name (GHashTable *taken, const char *project, const char *animation);

/* In quotes, and safe inside a <style> element too. */
void anim_css_append_string (GString *out, const char *text);

/* To six decimals, with no zeros to spare. */
void anim_css_append_number (GString *out, double value);
