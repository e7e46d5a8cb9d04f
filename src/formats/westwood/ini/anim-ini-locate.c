#include "formats/westwood/ini/anim-ini-plan.h"
#include "formats/westwood/ini/anim-ini-sequences.h"

static gpointer
make_plan (const AnimSnapshot *snapshot)
{
  return anim_ini_plan (snapshot, anim_ini_patches_new ());
}

static AnimLocation
place_in (const AnimIniText *text, int line)
{
  return (AnimLocation){ text->order > 0 ? text->path : NULL, line };
}

/* The first base of @section that has a value for @field; or NULL. */
static const AnimRecord *
find_base (const AnimSnapshot *snapshot, const AnimIniSection *section, const AnimField *field)
{
  for (guint i = 0; section != NULL && section->bases != NULL && i < section->bases->len; i++)
    {
      const AnimRecord *base = anim_snapshot_get (
          snapshot, NULL, g_array_index (section->bases, AnimIniBase, i).section->id);

      if (base != NULL && anim_record_is_set (base, field))
        return base;
    }
  return NULL;
}

/* Where a value is written, which for an inherited one is in a base, or with no @field, where the
 * header is. The line is 0 if nowhere. */
static AnimLocation
find_line (const AnimSnapshot *snapshot,
           GArray *patches,
           const AnimRecord *record,
           const AnimField *field)
{
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);
  const AnimIniSection *section;
  const AnimIniLine *line = NULL;

  while (record != NULL && field != NULL && !anim_record_is_own (record, field))
    record = find_base (snapshot, anim_ini_backing_find (backing, record->id), field);
  if (record == NULL)
    return (AnimLocation){ 0 };

  if ((section = anim_ini_backing_find (backing, record->id)) != NULL)
    line =
        field != NULL ? section->entries[anim_ini_field_index (field)] : section->headers->pdata[0];
  if (line != NULL)
    return place_in (line->text, anim_ini_patches_move_line (patches, line->text, line->number));
  for (const AnimIniPatch *patch = (AnimIniPatch *) patches->data;
       patch < (AnimIniPatch *) patches->data + patches->len; patch++)
    if (patch->id == record->id && patch->field == field)
      return place_in (patch->text, patch->line);
  return (AnimLocation){ 0 };
}

AnimLocation
anim_ini_backing_locate (const AnimSnapshot *snapshot, const AnimDiagnostic *diagnostic)
{
  GArray *patches = anim_snapshot_get_cached (snapshot, ANIM_CACHE_BACKING, make_plan,
                                              (GDestroyNotify) g_array_unref);
  const AnimRecord *record = anim_snapshot_get (snapshot, &anim_animation_kind, diagnostic->record);
  const GPtrArray *texts = anim_ini_backing_of (snapshot)->ini->texts;
  const AnimIniAction *action =
      anim_ini_sequences_find (anim_ini_backing_of (snapshot), diagnostic->record);
  AnimLocation place = { diagnostic->file, diagnostic->line };

  for (guint i = 0; diagnostic->file != NULL && i < texts->len; i++)
    if (g_str_equal (((const AnimIniText *) texts->pdata[i])->path, diagnostic->file))
      return place_in (texts->pdata[i],
                       anim_ini_patches_move_line (patches, texts->pdata[i], diagnostic->line));

  if (action != NULL)
    return place_in (action->line->text, anim_ini_patches_move_line (patches, action->line->text,
                                                                     action->line->number));
  if (record != NULL && place.line == 0 && diagnostic->field != NULL)
    place = find_line (snapshot, patches, record, diagnostic->field);
  return record != NULL && place.line == 0 ? find_line (snapshot, patches, record, NULL) : place;
}
