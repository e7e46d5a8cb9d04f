#include "formats/westwood/ini/anim-ini-plan.h"

static AnimLocation
place_in (const AnimIniText *text, int line)
{
  return (AnimLocation){ text->order > 0 ? text->path : NULL, line };
}

static AnimLocation
place_moved (GArray *patches, const AnimIniText *text, int line)
{
  return place_in (text, anim_ini_patches_move_line (patches, text, line));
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

/* Where the value is written, which for an inherited one is in a base. The line is 0 if nowhere. */
static AnimLocation
find_key (const AnimSnapshot *snapshot,
          GArray *patches,
          const AnimRecord *record,
          const AnimField *field)
{
  const AnimIniSection *section;
  const AnimIniPatch *patch;
  const AnimIniLine *entry;

  while (record != NULL && !(record->own & anim_ini_field_bit (field)))
    record = find_base (snapshot,
                        anim_ini_backing_find (anim_ini_backing_of (snapshot), record->id), field);
  if (record == NULL)
    return (AnimLocation){ 0 };

  section = anim_ini_backing_find (anim_ini_backing_of (snapshot), record->id);
  entry = section != NULL ? section->entries[anim_ini_field_index (field)] : NULL;
  if (entry != NULL)
    return place_moved (patches, entry->text, entry->number);

  patch = anim_ini_patches_find (patches, record->id, field);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimLocation){ 0 };
}

static AnimLocation
find_header (const AnimSnapshot *snapshot, GArray *patches, AnimId id)
{
  const AnimIniSection *section = anim_ini_backing_find (anim_ini_backing_of (snapshot), id);
  const AnimIniLine *header = section != NULL ? section->headers->pdata[0] : NULL;
  const AnimIniPatch *patch;

  if (header != NULL)
    return place_moved (patches, header->text, header->number);

  patch = anim_ini_patches_find (patches, id, NULL);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimLocation){ 0 };
}

AnimLocation
anim_ini_backing_locate (const AnimSnapshot *snapshot,
                         GArray *patches,
                         const AnimDiagnostic *diagnostic)
{
  const AnimRecord *record = anim_snapshot_get (snapshot, &anim_animation_kind, diagnostic->record);
  const GPtrArray *texts = anim_ini_backing_of (snapshot)->ini->texts;
  AnimLocation place = { diagnostic->file, diagnostic->line };

  for (guint i = 0; diagnostic->file != NULL && i < texts->len; i++)
    if (g_str_equal (((const AnimIniText *) texts->pdata[i])->path, diagnostic->file))
      return place_moved (patches, texts->pdata[i], diagnostic->line);

  if (record != NULL && place.line == 0 && diagnostic->field != NULL)
    place = find_key (snapshot, patches, record, diagnostic->field);
  return record != NULL && place.line == 0 ? find_header (snapshot, patches, record->id) : place;
}
