#include "formats/anim-places.h"

#include "formats/project/anim-project-file.h"
#include "formats/westwood/ini/anim-ini-plan.h"

struct AnimPlaces
{
  AnimSnapshot *snapshot;
  const AnimIniBacking *backing; /* with @patches, only for an INI */
  GArray *patches;
};

AnimPlaces *
anim_places_new (const AnimSnapshot *snapshot)
{
  AnimPlaces *places = g_new0 (AnimPlaces, 1);

  if (snapshot == NULL)
    return places;

  places->snapshot = anim_snapshot_ref (snapshot);
  places->backing = anim_ini_backing_of (snapshot);
  if (places->backing != NULL)
    {
      places->patches = anim_ini_patches_new ();
      anim_ini_plan (snapshot, places->patches);
    }
  return places;
}

void
anim_places_free (AnimPlaces *places)
{
  g_clear_pointer (&places->snapshot, anim_snapshot_unref);
  g_clear_pointer (&places->patches, g_array_unref);
  g_free (places);
}

const char *
anim_places_get_ini (const AnimPlaces *places)
{
  return places->backing != NULL
             ? ((const AnimIniText *) places->backing->ini->texts->pdata[0])->path
             : NULL;
}

static AnimPlace
place_in (const AnimIniText *text, int line)
{
  return (AnimPlace){ text->order > 0 ? text->path : NULL, line };
}

static AnimPlace
place_moved (const AnimPlaces *places, const AnimIniText *text, int line)
{
  return place_in (text, anim_ini_patches_move_line (places->patches, text, line));
}

/* The first base of @section that has a value for @field; or NULL. */
static const AnimRecord *
find_giver (const AnimPlaces *places, const AnimIniSection *section, const AnimField *field)
{
  for (guint i = 0; section != NULL && section->bases != NULL && i < section->bases->len; i++)
    {
      const AnimRecord *base = anim_snapshot_get (
          places->snapshot, NULL, g_array_index (section->bases, AnimIniBase, i).section->id);

      if (base != NULL && anim_record_is_set (base, field))
        return base;
    }
  return NULL;
}

/* Where the value is written, which for an inherited one is in a base. The line is 0 if nowhere. */
static AnimPlace
find_key (const AnimPlaces *places, const AnimRecord *record, const AnimField *field)
{
  const AnimIniSection *section;
  const AnimIniPatch *patch;
  const AnimIniLine *entry;

  while (record != NULL && !(record->own & anim_ini_field_bit (field)))
    record = find_giver (places, anim_ini_backing_find (places->backing, record->id), field);
  if (record == NULL)
    return (AnimPlace){ 0 };

  section = anim_ini_backing_find (places->backing, record->id);
  entry = section != NULL ? section->entries[anim_ini_field_index (field)] : NULL;
  if (entry != NULL)
    return place_moved (places, entry->text, entry->number);

  patch = anim_ini_patches_find (places->patches, record->id, field);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimPlace){ 0 };
}

static AnimPlace
find_header (const AnimPlaces *places, AnimId id)
{
  const AnimIniSection *section = anim_ini_backing_find (places->backing, id);
  const AnimIniLine *header = section != NULL ? section->headers->pdata[0] : NULL;
  const AnimIniPatch *patch;

  if (header != NULL)
    return place_moved (places, header->text, header->number);

  patch = anim_ini_patches_find (places->patches, id, NULL);
  return patch != NULL ? place_in (patch->text, patch->line) : (AnimPlace){ 0 };
}

static AnimPlace
find_in_ini (const AnimPlaces *places, const AnimDiagnostic *diagnostic)
{
  const AnimRecord *record =
      anim_snapshot_get (places->snapshot, &anim_animation_kind, diagnostic->record);
  const GPtrArray *texts = places->backing->ini->texts;
  AnimPlace place = { diagnostic->file, diagnostic->line };

  for (guint i = 0; diagnostic->file != NULL && i < texts->len; i++)
    if (g_str_equal (((const AnimIniText *) texts->pdata[i])->path, diagnostic->file))
      return place_moved (places, texts->pdata[i], diagnostic->line);

  if (record != NULL && place.line == 0 && diagnostic->field != NULL)
    place = find_key (places, record, diagnostic->field);
  return record != NULL && place.line == 0 ? find_header (places, record->id) : place;
}

AnimPlace
anim_places_find (const AnimPlaces *places, const AnimDiagnostic *diagnostic)
{
  if (places->snapshot == NULL)
    return (AnimPlace){ diagnostic->file, diagnostic->line };
  if (places->backing != NULL)
    return find_in_ini (places, diagnostic);
  return (AnimPlace){ NULL, anim_project_file_find_line (places->snapshot, diagnostic) };
}
