/* The records that a session has selected, and how that follows edits and reloads. */

#include "model/anim-session-private.h"

#include "document/volume/anim-volume.h"

GListModel *
anim_session_get_selection (AnimSession *self)
{
  return G_LIST_MODEL (self->selection);
}

GArray *
anim_session_list_selected (AnimSession *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      g_array_append_val (ids, anim_item_get_record (item)->id);
    }
  return ids;
}

gboolean
anim_session_is_selected (AnimSession *self, AnimItem *item)
{
  return g_list_store_find (self->selection, item, NULL);
}

gconstpointer
anim_session_get_selected (AnimSession *self, const AnimKind *kind)
{
  return anim_snapshot_get (anim_session_get_snapshot (self), kind, self->selected);
}

const AnimAnimation *
anim_session_get_animation (AnimSession *self)
{
  return anim_snapshot_get (anim_session_get_snapshot (self), &anim_animation_kind,
                            self->animation);
}

const AnimAnimation *
anim_session_get_original (AnimSession *self)
{
  return anim_animation_get_original (anim_session_get_animation (self),
                                      anim_session_get_snapshot (self), NULL);
}

const AnimCharacter *
anim_session_get_character (AnimSession *self)
{
  const AnimRecord *record = anim_session_get_selected (self, NULL);

  if (record == NULL || record->kind == &anim_character_kind)
    return (gconstpointer) record;
  return anim_record_get_character (record, anim_session_get_snapshot (self));
}

const AnimFacing *
anim_session_get_facing (AnimSession *self)
{
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (self->playback);

  return playthrough != NULL ? playthrough->first->facing : NULL;
}

const AnimSprite *
anim_session_get_sprite (AnimSession *self)
{
  const AnimSprite *sprite = anim_session_get_selected (self, &anim_sprite_kind);
  const AnimAnimation *animation = anim_session_get_animation (self);
  const AnimFacing *facing = anim_session_get_facing (self);

  if (sprite != NULL || animation == NULL)
    return sprite;
  if (facing != NULL && facing->sprite.name != NULL)
    return anim_snapshot_get (anim_session_get_snapshot (self), &anim_sprite_kind,
                              facing->sprite.id);
  return anim_animation_get_sprite (animation, anim_session_get_snapshot (self));
}

/* Ids that no record has are left out. */
static void
set_selection (AnimSession *self, const AnimId *ids, guint count)
{
  GListModel *selection = G_LIST_MODEL (self->selection);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  guint before = g_list_model_get_n_items (selection), same = 0;

  for (guint i = 0; i < count; i++)
    if (anim_snapshot_get (anim_session_get_snapshot (self), NULL, ids[i]) != NULL)
      g_ptr_array_add (items, anim_project_dup_item (self->project, ids[i]));
  for (; same < MIN (before, items->len); same++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (selection, same);

      if (item != items->pdata[same])
        break;
    }
  if (same == before && same == items->len)
    return;

  g_list_store_splice (self->selection, 0, before, items->pdata, items->len);
  if (same == 0)
    g_object_notify (G_OBJECT (self), "selected-item");
}

/* Brings the cels and the playback in line with the animation, and announces the selection @ids. */
static void
catch_up (AnimSession *self, const AnimId *ids, guint count, gboolean same_animation)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self);
  const AnimAnimation *animation = anim_session_get_animation (self);

  if (!same_animation)
    g_array_set_size (self->cels, 0);
  g_array_set_size (self->cels, animation ? anim_animation_define (animation, snapshot).n_cels : 0);

  self->catching_up = TRUE;
  anim_playback_load (self->playback, snapshot, animation, same_animation);
  anim_session_show_cels (self);
  self->catching_up = FALSE;
  set_selection (self, ids, count);
  g_signal_emit_by_name (self, "changed");
}

static void
look_changed (AnimSession *self)
{
  if (!self->catching_up)
    g_signal_emit_by_name (self, "changed");
}

static AnimId
find_first_animation (const AnimSnapshot *snapshot, const AnimSprite *sprite)
{
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (sprite == NULL || anim_animation_get_sprite (animation, snapshot) == sprite)
      return animation->record.id;
  return 0;
}

/* Whether @animation shows @record, which is a character or a skin. */
static gboolean
shows_record (const AnimAnimation *animation,
              const AnimRecord *record,
              const AnimSnapshot *snapshot)
{
  if (record->kind == &anim_skin_kind)
    return anim_skin_fits ((const AnimSkin *) record, animation, snapshot);
  return animation->record.character == record->id;
}

/* The animation on the stage if it shows @record, or else the first that does, or 0. */
static AnimId
find_showing (AnimSession *self, const AnimRecord *record)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self);
  const AnimAnimation *animation = anim_session_get_animation (self);

  if (animation != NULL && shows_record (animation, record, snapshot))
    return animation->record.id;
  for (animation = NULL;
       (animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation));)
    if (shows_record (animation, record, snapshot))
      return animation->record.id;
  return 0;
}

static gboolean
is_character_or_skin (const AnimRecord *record)
{
  return record != NULL &&
         (record->kind == &anim_character_kind || record->kind == &anim_skin_kind);
}

void
anim_session_select_many (AnimSession *self, const AnimId *ids, guint count)
{
  AnimId id = count > 0 ? ids[0] : 0;
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self);
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, id);
  const AnimKind *kind = record != NULL ? record->kind : NULL;
  const AnimAnimation *before = anim_session_get_animation (self);
  const AnimFacing *facing = anim_session_get_facing (self);
  gboolean stays = g_str_equal (self->view, "easing") || g_str_equal (self->view, "flow");
  const char *view =
      (anim_session_get_rules (self)->finds_art ? g_str_equal (self->view, "sheet") : stays)
          ? self->view
          : "sprite";

  self->selected = id;
  if (kind == &anim_sprite_kind)
    {
      view = "sheet";
      if (before == NULL ||
          (anim_animation_get_sprite (before, snapshot) != (gconstpointer) record &&
           (facing == NULL || facing->sprite.id != id)))
        self->animation = find_first_animation (snapshot, (const AnimSprite *) record);
    }
  else if (kind == &anim_volume_kind)
    view = "volume";
  else if (is_character_or_skin (record))
    self->animation = find_showing (self, record);
  else
    self->animation = id;

  catch_up (self, ids, count, before != NULL && before->record.id == self->animation);
  if (kind == &anim_skin_kind)
    anim_playback_wear (self->playback, id);
  anim_session_set_view (self, view);
}

void
anim_session_select (AnimSession *self, AnimId id)
{
  anim_session_select_many (self, &id, 1);
}

static gboolean
has_warning (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();

  anim_check_record (snapshot, &animation->record, 0, problems);
  for (guint i = 0; i < problems->len; i++)
    if (((const AnimDiagnostic *) problems->pdata[i])->severity > ANIM_SEVERITY_NOTE)
      return TRUE;
  return FALSE;
}

/* What makes an animation a good one to start on, the weightiest in the highest bit. */
typedef enum
{
  WORTH_LOOPS = 1 << 0,
  WORTH_WHOLE = 1 << 1,
  WORTH_MOVES = 1 << 2,
  WORTH_SOUND = 1 << 3,
  WORTH_ART = 1 << 4,
  WORTH_LISTED = 1 << 5,
  WORTH_ALL = (1 << 6) - 1,
} Worth;

static int
find_worth (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  AnimListing listing = anim_snapshot_get_listing (snapshot, animation->record.id);
  int worth = listing.unlisted ? 0 : WORTH_LISTED;

  if (animation->sprite.id == 0)
    return worth;
  return worth | WORTH_ART | (has_warning (snapshot, animation) ? 0 : WORTH_SOUND) |
         (listing.is_still ? 0 : WORTH_MOVES) | (listing.is_part ? 0 : WORTH_WHOLE) |
         (listing.plays_once ? 0 : WORTH_LOOPS);
}

/* The art of most animations may not have been found, and some of the rest play wrongly. */
static AnimId
find_first_with_art (const AnimSnapshot *snapshot)
{
  const AnimAnimation *animation = NULL;
  AnimId best = 0;
  int best_worth = -1;

  while (best_worth < WORTH_ALL &&
         (animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    {
      int worth = find_worth (snapshot, animation);

      best = worth > best_worth ? animation->record.id : best;
      best_worth = MAX (worth, best_worth);
    }
  return best;
}

/* The first animation, or failing that whatever the library shows first. */
static void
select_first (AnimSession *self, const AnimSprite *sprite)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self);
  const AnimKind *const kinds[] = { &anim_animation_kind, &anim_character_kind, &anim_sprite_kind,
                                    &anim_volume_kind };
  AnimId id = sprite != NULL ? find_first_animation (snapshot, sprite) : 0;

  if (anim_snapshot_get_rules (snapshot)->finds_art)
    {
      anim_session_select (self, find_first_with_art (snapshot));
      return;
    }

  if (id == 0 && sprite != NULL)
    id = sprite->record.id;
  for (gsize i = 0; id == 0 && i < G_N_ELEMENTS (kinds); i++)
    {
      const AnimRecord *record = anim_snapshot_next (snapshot, kinds[i], NULL);

      id = record != NULL ? record->id : 0;
    }
  anim_session_select (self, id);
}

/* What stands for the record @id of @before now. Across a reload that is its namesake, or 0. */
static AnimId
find_again (AnimSession *self, const AnimSnapshot *before, AnimId id)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self);
  const AnimRecord *record = anim_snapshot_get (before, NULL, id);

  if (anim_snapshot_shares_ids (before, snapshot))
    return id;
  if (record != NULL)
    record = anim_snapshot_find (snapshot, record->kind, record->name);
  return record != NULL ? record->id : 0;
}

/* The ids of the selected records that can stay selected. Art that the rules find is not listed. */
static GArray *
find_selection_again (AnimSession *self, const AnimSnapshot *before)
{
  const AnimKind *kind = anim_session_get_rules (self)->finds_art ? &anim_animation_kind : NULL;
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);
      AnimId id = find_again (self, before, anim_item_get_record (item)->id);

      if (anim_snapshot_get (anim_session_get_snapshot (self), kind, id) != NULL)
        g_array_append_val (ids, id);
    }
  return ids;
}

static void
project_changed (AnimSession *self, const AnimSnapshot *before)
{
  const AnimAnimation *gone = anim_snapshot_get (before, &anim_animation_kind, self->selected);
  g_autoptr (GArray) kept = find_selection_again (self, before);
  const AnimId *ids = (const AnimId *) kept->data;
  const AnimSprite *sprite = anim_snapshot_get (anim_session_get_snapshot (self), &anim_sprite_kind,
                                                gone != NULL ? gone->sprite.id : 0);
  gboolean on_sheet =
      g_str_equal (self->view, "sheet") && !anim_session_get_rules (self)->finds_art;
  AnimId shown;

  self->selected = find_again (self, before, self->selected);
  self->animation = shown = find_again (self, before, self->animation);
  if (is_character_or_skin (anim_session_get_selected (self, NULL)))
    self->animation = find_showing (self, anim_session_get_selected (self, NULL));
  if (anim_session_get_rules (self)->finds_art && !g_str_equal (self->view, "sheet"))
    anim_session_set_view (self, "sprite");

  self->selection_kept = kept->len > 0;
  if (kept->len > 0 && ids[0] == self->selected)
    catch_up (self, ids, kept->len, self->animation == shown);
  else if (kept->len > 0)
    anim_session_select_many (self, ids, kept->len);
  else
    select_first (self, sprite);

  /* Undoing an animation that was just picked leaves its sheet in view. */
  if (on_sheet && sprite != NULL)
    anim_session_set_view (self, "sheet");
}

static void
project_reset (AnimSession *self)
{
  if (self->selection_kept)
    return;

  self->animation = 0;
  select_first (self, NULL);
  anim_playback_set_playing (self->playback, self->animation != 0);
}

void
anim_session_follow_project (AnimSession *self)
{
  g_signal_connect_object (self->project, "changed", G_CALLBACK (project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->project, "reset", G_CALLBACK (project_reset), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::facing", G_CALLBACK (look_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::worn", G_CALLBACK (look_changed), self,
                           G_CONNECT_SWAPPED);
}
