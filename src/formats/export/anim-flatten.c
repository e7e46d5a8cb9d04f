#include "formats/export/anim-flatten.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/characters/anim-views.h"
#include "formats/export/anim-unroll.h"

/* An animation, and what it becomes. */
typedef struct
{
  GArray *views;
  GPtrArray *records; /* one for each view; the draft's own */
} Spread;

typedef struct
{
  AnimExport *export;
  AnimDraft *draft;
  GHashTable *spreads; /* by the animation's id */
  GHashTable *names;
  AnimBearing wanted; /* the one facing that the target asks for, if it is known */
} Flattener;

static void
free_spread (gpointer data)
{
  Spread *spread = data;

  g_array_unref (spread->views);
  g_ptr_array_unref (spread->records);
  g_free (spread);
}

static const Spread *
get_spread (const Flattener *self, AnimId id)
{
  return g_hash_table_lookup (self->spreads, GUINT_TO_POINTER (id));
}

static const AnimView *
get_view (const Spread *spread, guint index)
{
  return &g_array_index (spread->views, AnimView, index);
}

static void
name_view (Flattener *self, const AnimAnimation *animation, AnimRecord *record, AnimBearing bearing)
{
  g_autofree char *point = anim_bearing_format (bearing);
  g_autofree char *suffix = g_ascii_strdown (point, -1);
  g_autofree char *wanted = g_strconcat (animation->record.name, "_", suffix, NULL);

  anim_record_rename (record, anim_claim_name (self->names, wanted, "_"));
  if (!g_str_equal (record->name, wanted))
    anim_export_note (self->export, animation, "facing-renamed",
                      _ ("The name “%s” is taken, so that facing is called “%s”"), wanted,
                      record->name);
}

/* A flipped view becomes a mirror, once link_views() has told it of what. */
static AnimAnimation *
make_view (const AnimSnapshot *snapshot, const AnimAnimation *animation, const AnimView *view)
{
  const AnimAnimation *original = anim_animation_get_original (animation, snapshot, NULL);
  g_autoptr (AnimRecord) resolved =
      view->flip == ANIM_FLIP_NONE
          ? &anim_animation_resolve (original, view->facing, snapshot)->record
          : anim_record_new (&anim_animation_kind, "");
  AnimRecord *record = anim_record_copy (resolved);

  anim_record_rename (record, animation->record.name);
  anim_record_reset (record, ANIM_ANIMATION_FIELD (FACING));
  anim_record_reset (record, ANIM_ANIMATION_FIELD (MIRRORED));
  anim_record_reset (record, ANIM_ANIMATION_FIELD (FACINGS));
  anim_record_reset (record, ANIM_ANIMATION_FIELD (NEXT_ONE_OF));
  anim_record_reset (record, ANIM_ANIMATION_FIELD (CANCEL));
  anim_record_reset (record, ANIM_ANIMATION_FIELD (ATTACH));
  record->id = animation->record.id;
  return (AnimAnimation *) record;
}

static void
spread_animation (Flattener *self, const AnimAnimation *animation)
{
  Spread spread = { anim_animation_list_views (animation, self->export->snapshot),
                    g_ptr_array_new () };

  for (guint i = 0; i < spread.views->len; i++)
    {
      AnimAnimation *flat = make_view (self->export->snapshot, animation, get_view (&spread, i));

      if (spread.views->len > 1)
        name_view (self, animation, &flat->record, get_view (&spread, i)->bearing);
      if (i == 0)
        anim_draft_replace (self->draft, flat);
      else
        anim_draft_add (self->draft, flat);
      g_ptr_array_add (spread.records, flat);
      g_hash_table_insert (self->export->origins, flat, (gpointer) animation);
    }
  g_hash_table_insert (self->spreads, GUINT_TO_POINTER (animation->record.id),
                       g_memdup2 (&spread, sizeof spread));
}

static void
refer (AnimAnimation *animation, const AnimField *field, const AnimRecord *target)
{
  anim_record_set_reference (&animation->record, field, target != NULL ? target->name : NULL);
}

static void
link_views (Flattener *self, const AnimAnimation *animation)
{
  const AnimAnimation *original =
      anim_animation_get_original (animation, self->export->snapshot, NULL);
  const Spread *spread = get_spread (self, animation->record.id);
  const Spread *next = get_spread (self, anim_animation_get_likeliest_next (animation));
  const Spread *plain = get_spread (self, original->record.id);

  for (guint i = 0; i < spread->views->len; i++)
    {
      const AnimView *view = get_view (spread, i);
      AnimAnimation *flat = spread->records->pdata[i];
      AnimBearing bearing = self->wanted.known ? self->wanted : view->bearing;
      guint source = 0;

      refer (flat, ANIM_ANIMATION_FIELD (NEXT),
             next ? next->records->pdata[anim_views_find_nearest (next->views, bearing)] : NULL);
      if (view->flip == ANIM_FLIP_NONE)
        continue;

      while (get_view (plain, source)->facing != view->facing ||
             get_view (plain, source)->flip != ANIM_FLIP_NONE)
        source++;
      refer (flat, ANIM_ANIMATION_FIELD (MIRROR), plain->records->pdata[source]);
      anim_record_set_int (&flat->record, ANIM_ANIMATION_FIELD (FLIP), (int) view->flip - 1);
    }
}

/* Replaces each animation in @list by what it became, or by just the one nearest @only. */
static void
replace_animations (const Flattener *self, GPtrArray *list, AnimBearing only)
{
  gsize count;
  g_autofree const AnimRecord **old = (const AnimRecord **) g_ptr_array_steal (list, &count);

  for (gsize i = 0; i < count; i++)
    {
      const Spread *spread = get_spread (self, old[i]->id);

      if (only.known)
        g_ptr_array_add (list,
                         spread->records->pdata[anim_views_find_nearest (spread->views, only)]);
      else
        g_ptr_array_extend (list, spread->records, NULL, NULL);
    }
}

static gboolean
needs_flattening (const AnimExport *export)
{
  gboolean needed = FALSE;

  for (guint i = 0; i < export->animations->len; i++)
    {
      const AnimAnimation *animation = export->animations->pdata[i];

      needed |= animation->record.character != 0 || animation->facings || animation->mirrored ||
                animation->next_one_of;
    }
  return needed;
}

void
anim_export_flatten (AnimExport *export)
{
  const AnimSnapshot *snapshot = export->snapshot;
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (GHashTable) spreads = g_hash_table_new_full (NULL, NULL, NULL, free_spread);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Flattener self = { export, draft, spreads, names };
  const AnimRecord *record = NULL;

  if (!needs_flattening (export))
    return;

  if (anim_format_uses (export->format, ANIM_TARGET_FIELD (FACING)))
    self.wanted = export->target->facing;
  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    g_hash_table_add (names, g_strdup (record->name));
  while ((record = anim_snapshot_next (snapshot, &anim_character_kind, record)) != NULL)
    anim_draft_remove (draft, record->id);
  for (guint i = 0; i < export->animations->len; i++)
    spread_animation (&self, export->animations->pdata[i]);
  for (guint i = 0; i < export->animations->len; i++)
    link_views (&self, export->animations->pdata[i]);

  export->unflattened = export->snapshot;
  export->snapshot = anim_draft_finish (draft);
  replace_animations (&self, export->animations, (AnimBearing){ 0 });
  replace_animations (&self, export->chosen, self.wanted);
  for (guint i = 0; i < export->sprites->len; i++)
    export->sprites->pdata[i] = (gpointer) anim_snapshot_get (
        export->snapshot, NULL, ((const AnimRecord *) export->sprites->pdata[i])->id);
}

const AnimAnimation *
anim_export_find_origin (const AnimExport *export, const AnimAnimation *flat, AnimBearing *bearing)
{
  const AnimAnimation *origin = g_hash_table_lookup (export->origins, flat);
  g_autoptr (GArray) views = NULL;
  guint view = 0;

  *bearing = (AnimBearing){ 0 };
  if (origin == NULL)
    return flat;

  /* An animation's flat ones are listed in the order of its views. */
  for (guint i = 0; export->animations->pdata[i] != flat; i++)
    view += g_hash_table_lookup (export->origins, export->animations->pdata[i]) == origin;
  views = anim_animation_list_views (origin, export->unflattened);
  *bearing = g_array_index (views, AnimView, view).bearing;
  return origin;
}
