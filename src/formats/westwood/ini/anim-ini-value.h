/* Values as the games read them, which is seldom with a complaint. */

#pragma once

#include "document/anim-record.h"

/* The plainest text that the game reads as it reads @text, or NULL if it keeps the default.
 * @plain, which may be NULL, gets whether @text means what it looks like. */
char *anim_ini_value_interpret (const AnimField *field, const char *text, gboolean *plain);

/* Whether Phobos finds no number in @text for a @field that is one, and so keeps the default. */
gboolean anim_ini_value_lacks_number (const AnimField *field, const char *text);

/* Reads up to @count decimal numbers with commas between, and returns how many there were. @rest
 * gets what follows the last. */
int anim_ini_value_scan_numbers (const char *text, int *numbers, int count, const char **rest);

/* Sets a field as the game would from @text, or resets it. @text may be NULL. */
void anim_ini_value_read (AnimRecord *record, const AnimField *field, const char *text);

/* A field's value as anim_ini_value_interpret() would give it; NULL if it is not set. */
char *anim_ini_value_format (const AnimRecord *record, const AnimField *field);

/* Whether two such values, either of which may be NULL, are the same to the game. */
gboolean anim_ini_value_equal (const AnimField *field, const char *a, const char *b);

/* Whether the game would read @text as the value that the record has. */
gboolean
anim_ini_value_matches (const AnimRecord *record, const AnimField *field, const char *text);

/* The text to write for a field's value, spelled in the manner of the @old one that it replaces. */
char *anim_ini_value_spell (const AnimRecord *record, const AnimField *field, const char *old);
