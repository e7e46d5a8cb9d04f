/* Which sections of art.ini are animations and projectiles: by the rules file if there is one with
 * a list, and otherwise by their keys. */

#pragma once

#include "formats/westwood/ini/anim-ini.h"

/* What a mod's rules say of its art. It is reference counted, and never changes. */
typedef struct
{
  char *name;              /* of the file, for showing */
  GHashTable *animations;  /* these three are sets of names, in any letter case */
  GHashTable *projectiles; /* by the names of their images */
  GHashTable *turrets;
} AnimIniLists;

/* Reads the rules that go with the art file at @path, whose folder has the files @names. NULL if
 * there are none with a list. A file that can't be read adds to @notes. */
AnimIniLists *anim_ini_lists_read (
    const char *path, char **names, gboolean has_ares, GPtrArray *notes, const AnimJob *job);
void anim_ini_lists_unref (AnimIniLists *lists);

/* @lists may be NULL. */
gboolean anim_ini_lists_have (const AnimIniLists *lists, const char *animation);

/* By its own keys alone. */
AnimRole anim_ini_guess_role (const AnimIniSection *section);

/* An AnimRole for each of the sections, to be freed. @lists may be NULL. */
AnimRole *anim_ini_assign_roles (const AnimIni *ini, const AnimIniLists *lists);
