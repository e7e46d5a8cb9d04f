/* What the planning of edits to sections shares with that of new ones. */

#pragma once

#include "formats/westwood/ini/anim-ini-plan.h"

typedef struct
{
  const AnimIniBacking *backing;
  const AnimSnapshot *snapshot;
  GArray *patches;
  GHashTable *renamed; /* each new name, by the old one in upper case */
} AnimIniPlan;

/* Where whole lines are added, and the entry whose indent, spacing and line end they take. */
typedef struct
{
  const AnimIniText *text;
  guint32 at;
  const AnimIniLine *model; /* or NULL */
  const char *line_end;
} AnimIniSpot;

/* @field is NULL for a key that no field has. */
void anim_ini_plan_add_key (AnimIniPlan *plan,
                            AnimIniSpot spot,
                            const AnimRecord *record,
                            const AnimField *field,
                            const char *key,
                            const char *value);

/* The entry's value, with the new names of the sections that it mentions. */
char *anim_ini_plan_follow_renames (const AnimIniPlan *plan, const AnimIniLine *entry);

/* Adds the records that have no section yet to the main file. */
void anim_ini_plan_new_sections (AnimIniPlan *plan);
