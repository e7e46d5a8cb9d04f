/* The names of frames and of their files: their order, and what they have in common. */

#pragma once

#include <glib.h>

/* Orders runs of digits by their value, so run_2 comes before run_10. The same in every locale. */
int anim_names_compare (const char *a, const char *b);
void anim_names_sort (GStrv names);

/* @name without its file extension, if it has one. */
char *anim_names_get_stem (const char *name);

/* What is left of a frame's name without its extension, its last number and the punctuation before
 * that: "run" for "run_01.png" and "run/1". It may be empty. */
char *anim_names_get_group (const char *name);

/* @path with # for the last number in the stem of its name, or NULL if there is none. */
char *anim_names_get_pattern (const char *path);

/* Those of @names, which may be NULL and is sorted, that @pattern stands for. */
GPtrArray *anim_names_match (GStrv names, const char *pattern);

/* For a format's gather(). A file that ends in @suffix describes the picture of the same stem, so
 * when both are among @paths, only the description is read. */
char *anim_names_gather_described (const char *const *paths,
                                   int first,
                                   gboolean *taken,
                                   const char *suffix);
