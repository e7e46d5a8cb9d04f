/* Numbers, lists and names as text in files. Strict, and the same in every locale.
 *
 * Each parser takes a whole value, allows spaces round it, and fails with a message that quotes
 * the value and says what was expected. It leaves its result untouched when it fails. */

#pragma once

#include <glib.h>

gboolean anim_parse_int (const char *text, int min, int max, int *value, GError **error);

/* A finite decimal number with a point, never a comma. */
gboolean anim_parse_double (const char *text, double *value, GError **error);

/* Exactly @count finite numbers between commas. */
gboolean anim_parse_doubles (const char *text, int count, double *values, GError **error);

/* true, false, yes, no, 1 or 0, in any letter case. */
gboolean anim_parse_boolean (const char *text, gboolean *value, GError **error);

/* The index of @text in the NULL-terminated @keywords, in any letter case. */
gboolean
anim_parse_keyword (const char *text, const char *const *keywords, int *value, GError **error);

/* "#33d17a", or "#f80" for "#ff8800", as 0xRRGGBB. */
gboolean anim_parse_color (const char *text, guint32 *rgb, GError **error);

/* The stripped entries of a list such as "a;b;". Its last semicolon is optional. */
GStrv anim_split_list (const char *text);

/* The shortest text that reads back as @value. */
void anim_append_double (GString *out, double value);
void anim_append_doubles (GString *out, int count, const double *values);

/* Percent-escapes %, brackets, backslashes, control characters, spaces at either edge and the
 * characters in @reserved, so that any name can stand in a header, a key or a value. */
void anim_append_escaped (GString *out, const char *name, const char *reserved);

/* Undoes anim_append_escaped(). A % that starts no valid escape stands for itself. */
char *anim_unescape (const char *text);

/* For a hash table of names in which ASCII letter case does not matter. */
guint anim_hash_any_case (gconstpointer name);
gboolean anim_equal_any_case (gconstpointer a, gconstpointer b);

/* Compares two elements of an array of strings, for sorting. */
int anim_compare_strings (gconstpointer a, gconstpointer b);

/* Adds @name to the set @taken, which owns its keys, or if it is there, the name with @separator
 * and the first free number from 2. Returns what was added. */
const char *anim_claim_name (GHashTable *taken, const char *name, const char *separator);
