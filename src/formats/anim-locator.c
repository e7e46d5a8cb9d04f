#include "formats/anim-locator.h"

#include "formats/project/anim-project-file.h"
#include "formats/westwood/ini/anim-ini-plan.h"

struct AnimLocator
{
  AnimSnapshot *snapshot;
  const AnimIniBacking *backing; /* with @patches, only for an INI */
  GArray *patches;
};

AnimLocator *
anim_locator_new (const AnimSnapshot *snapshot)
{
  AnimLocator *locator = g_new0 (AnimLocator, 1);

  if (snapshot == NULL)
    return locator;

  locator->snapshot = anim_snapshot_ref (snapshot);
  locator->backing = anim_ini_backing_of (snapshot);
  if (locator->backing != NULL)
    {
      locator->patches = anim_ini_patches_new ();
      anim_ini_plan (snapshot, locator->patches);
    }
  return locator;
}

void
anim_locator_free (AnimLocator *locator)
{
  g_clear_pointer (&locator->snapshot, anim_snapshot_unref);
  g_clear_pointer (&locator->patches, g_array_unref);
  g_free (locator);
}

const char *
anim_locator_get_ini (const AnimLocator *locator)
{
  return locator->backing != NULL
             ? ((const AnimIniText *) locator->backing->ini->texts->pdata[0])->path
             : NULL;
}

static AnimLocation
place_in (const AnimIniText *text, int line)
{
  return (AnimLocation){ text->order > 0 ? text->path : NULL, line };
}

static AnimLocation
place_moved (const AnimLocator *locator, const AnimIniText *text, int line)
{
  return place_in (text, anim_ini_patches_move_line (locator->patches, text, line));
}

/* The first base of @section that has a value for @field; or NULL. */
static const AnimRecord *
find_giver (const AnimLocator *locator, const AnimIniSection *section, const AnimField *field)
{
  for (guint i = 0; section != NULL && section->bases != NULL && i < section->bases->len; i++)
    {
      const AnimRecord *base = anim_snapshot_get (
          locator->snapshot, NULL, g_array_index (section->bases, AnimIniBase, i).section->id);

      if (base != NULL && anim_record_is_set (base, field))
        return base;
    }
  return NULL;
}

/* Where the value is written, which for an inherited one is in a base. The line is 0 if nowhere. */
static AnimLocation
find_key (const AnimLocator *locator, const AnimRecord *record, const AnimField *field)
{
  const AnimIniSection *section;
  const AnimIniPatch *patch;
  const AnimIniLine *entry;

  while (record != NULL && !(record->own & anim_ini_field_bit (field)))
    record = find_giver (locator, anim_ini_backing_find (locator->backing, record->id), field);
  if (record == NULL)
    return (AnimLocation){ 0 };

  section = anim_ini_backing_find (locator->backing, record->id);
  entry = section != NULL ? section->entries[anim_ini_field_index (field)] : NULL;
  if (entry != NULL)
    return place_moved (locator, entry->text, entry->number);

  patch = anim_ini_patches_find (locator->patches, record->id, field);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimLocation){ 0 };
}

static AnimLocation
find_header (const AnimLocator *locator, AnimId id)
{
  const AnimIniSection *section = anim_ini_backing_find (locator->backing, id);
  const AnimIniLine *header = section != NULL ? section->headers->pdata[0] : NULL;
  const AnimIniPatch *patch;

  if (header != NULL)
    return place_moved (locator, header->text, header->number);

  patch = anim_ini_patches_find (locator->patches, id, NULL);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimLocation){ 0 };
}

static AnimLocation
find_in_ini (const AnimLocator *locator, const AnimDiagnostic *diagnostic)
{
  const AnimRecord *record =
      anim_snapshot_get (locator->snapshot, &anim_animation_kind, diagnostic->record);
  const GPtrArray *texts = locator->backing->ini->texts;
  AnimLocation place = { diagnostic->file, diagnostic->line };

  for (guint i = 0; diagnostic->file != NULL && i < texts->len; i++)
    if (g_str_equal (((const AnimIniText *) texts->pdata[i])->path, diagnostic->file))
      return place_moved (locator, texts->pdata[i], diagnostic->line);

  if (record != NULL && place.line == 0 && diagnostic->field != NULL)
    place = find_key (locator, record, diagnostic->field);
  return record != NULL && place.line == 0 ? find_header (locator, record->id) : place;
}

AnimLocation
anim_locator_find (const AnimLocator *locator, const AnimDiagnostic *diagnostic)
{
  if (locator->snapshot == NULL)
    return (AnimLocation){ diagnostic->file, diagnostic->line };
  if (locator->backing != NULL)
    return find_in_ini (locator, diagnostic);
  return (AnimLocation){ NULL, anim_project_file_find_line (locator->snapshot, diagnostic) };
}
