#include "model/westwood/anim-effect-view.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/westwood/anim-westwood.h"
#include "model/anim-undo-run.h"

#define DEFAULT_FLIGHT 30

struct _AnimEffectView
{
  GObject parent_instance;

  AnimSession *session;
  AnimList *list;

  /* What the user chose. The building is known by its name, which outlasts a reload. */
  char *building;
  const AnimSlotType *slot;
  gboolean held;
  guint32 hidden;
  int flight;

  /* What that comes to for the section. */
  AnimId section;
  AnimEntrance entrance;
  GArray *uses;
  int current;
  gboolean damaged, fixed;
  AnimEffect *effect;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (AnimEffectView, anim_effect_view, G_TYPE_OBJECT)

static AnimPlayback *
get_playback (AnimEffectView *self)
{
  return anim_session_get_playback (self->session);
}

static AnimSlotUse
get_use (AnimEffectView *self, int position)
{
  return position >= 0 && (guint) position < self->uses->len
             ? g_array_index (self->uses, AnimSlotUse, position)
             : (AnimSlotUse){ 0 };
}

static gboolean
has_art (const AnimSnapshot *snapshot, AnimId id)
{
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, id);

  return animation != NULL && animation->sprite.id != 0;
}

/* The one that is most like what the user chose, and otherwise one that can be seen. */
static int
find_current (AnimEffectView *self, const AnimSnapshot *snapshot)
{
  int best = -1, best_score = -1;

  for (int i = 0; i < (int) self->uses->len; i++)
    {
      AnimSlotUse use = get_use (self, i);
      int score = 4 * (g_strcmp0 (use.building->record.name, self->building) == 0) +
                  2 * (use.type == self->slot) +
                  has_art (snapshot, anim_slot_get (use.building, use.type)->healthy.id);

      best = score > best_score ? i : best;
      best_score = MAX (score, best_score);
    }
  return best;
}

static gboolean
wants_damaged (AnimEffectView *self)
{
  gboolean damaged;

  g_object_get (get_playback (self), "damaged", &damaged, NULL);
  return damaged;
}

static void
settle_state (AnimEffectView *self, AnimSlotUse use)
{
  const AnimSlot *slot = use.building != NULL ? anim_slot_get (use.building, use.type) : NULL;
  gboolean on_healthy = slot != NULL && slot->healthy.id == self->section;
  gboolean on_damaged = slot != NULL && anim_slot_choose (slot, TRUE)->id == self->section;

  self->fixed =
      slot != NULL && use.building->record.id != self->section && !(on_healthy && on_damaged);
  self->damaged = self->fixed ? on_damaged : wants_damaged (self);
}

static gboolean
is_current (AnimEffectView *self, const AnimPlaythrough *playthrough)
{
  const AnimEffectPart *own = self->effect != NULL ? self->effect->parts->pdata[0] : NULL;

  return own != NULL && !self->stale && own->playthrough->snapshot == playthrough->snapshot &&
         self->section == playthrough->first->animation->record.id &&
         self->entrance == playthrough->first->entrance &&
         (self->fixed || self->damaged == wants_damaged (self));
}

/* Others hear of a new playthrough before this does, and may ask at once. */
static void
catch_up (AnimEffectView *self)
{
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (get_playback (self));
  const AnimAnimation *section;

  if (playthrough != NULL && is_current (self, playthrough))
    return;

  g_clear_pointer (&self->effect, anim_effect_free);
  g_array_set_size (self->uses, 0);
  self->current = -1;
  self->stale = FALSE;
  if (playthrough == NULL || playthrough->first->rules != &anim_westwood_rules)
    return;

  section = playthrough->first->animation;
  if (section->record.id != self->section)
    self->hidden = self->held = 0;
  self->section = section->record.id;
  self->entrance = playthrough->first->entrance;
  g_array_unref (self->uses);
  self->uses = anim_slot_list_uses (playthrough->snapshot, section);
  self->current = find_current (self, playthrough->snapshot);
  settle_state (self, get_use (self, self->current));
  self->effect = anim_effect_new (
      playthrough->snapshot, section, playthrough->first->entrance,
      (AnimEffectOptions){ get_use (self, self->current), self->damaged, self->flight });
}

static void
compiled (AnimEffectView *self)
{
  catch_up (self);
  anim_playback_set_extent (get_playback (self), self->effect != NULL ? self->effect->length : 0);
  anim_list_update (self->list);
}

static void
announce (AnimEffectView *self)
{
  self->stale = TRUE;
  anim_playback_recompile (get_playback (self));
}

const AnimEffect *
anim_effect_view_get_effect (AnimEffectView *self)
{
  catch_up (self);
  return self->effect;
}

/* The animation in a building's slot, or an animation's building. */
static AnimReference
find_other_end (AnimEffectView *self, AnimSlotUse use)
{
  const AnimSlot *slot = anim_slot_get (use.building, use.type);
  const AnimReference *animation = anim_slot_choose (slot, self->damaged);

  if (use.building->record.id != self->section)
    return (AnimReference){ use.building->record.id, use.building->record.name };
  if (animation->name != NULL)
    return *animation;
  return slot->damaged.name != NULL ? slot->damaged : slot->garrisoned;
}

static guint32
get_bit (AnimSlotUse use)
{
  return 1u << (use.type - anim_slot_types);
}

static guint
count_uses (gpointer owner)
{
  catch_up (owner);
  return ANIM_EFFECT_VIEW (owner)->uses->len;
}

static void
fill_use (gpointer owner, guint position, GObject *item)
{
  AnimEffectView *self = owner;
  AnimSlotUse use =
      position < count_uses (self) ? get_use (self, (int) position) : (AnimSlotUse){ 0 };
  g_autofree char *key = NULL;
  AnimReference other;

  if (use.building == NULL)
    return;

  other = find_other_end (self, use);
  if (other.id == 0)
    /* Translators: a building's slot, such as ActiveAnim. */
    key = g_strdup_printf (_ ("%s · no section"), use.type->name);
  else if (!has_art (anim_session_get_snapshot (self->session), other.id))
    /* Translators: a building's slot, such as ActiveAnim. */
    key = g_strdup_printf (_ ("%s · no art"), use.type->name);
  g_object_set (item, "key", key != NULL ? key : use.type->name, "name", other.name, "exists",
                other.id != 0, "can-hide", use.building->record.id == self->section, "shown",
                !(self->hidden & get_bit (use)), NULL);
}

AnimList *
anim_effect_view_get_uses (AnimEffectView *self)
{
  return self->list;
}

int
anim_effect_view_get_current (AnimEffectView *self, AnimSlotUse *use)
{
  catch_up (self);
  *use = get_use (self, self->current);
  return self->current;
}

void
anim_effect_view_choose (AnimEffectView *self, int position, gboolean held)
{
  AnimSlotUse use = get_use (self, position);

  if (use.building == NULL)
    return;

  g_free (self->building);
  self->building = g_strdup (use.building->record.name);
  self->slot = use.type;
  self->held = held;
  announce (self);
}

gboolean
anim_effect_view_is_held (AnimEffectView *self)
{
  return count_uses (self) > 0 && self->held;
}

int
anim_effect_view_find (AnimEffectView *self, const AnimEffectPart *part)
{
  if (part->kind != ANIM_EFFECT_ANIMATION)
    return -1;
  if (part == self->effect->parts->pdata[0])
    return self->current;

  for (int i = 0; i < (int) self->uses->len; i++)
    if (get_use (self, i).type == part->slot)
      return i;
  return -1;
}

void
anim_effect_view_follow (AnimEffectView *self, int position)
{
  AnimSlotUse use = get_use (self, position);
  AnimId id = use.building != NULL ? find_other_end (self, use).id : 0;

  if (id == 0)
    return;

  anim_effect_view_choose (self, position, FALSE);
  g_object_set (get_playback (self), "damaged", self->damaged, NULL);
  anim_session_select (self->session, id);
}

guint32
anim_effect_view_get_hidden (AnimEffectView *self)
{
  return self->hidden;
}

void
anim_effect_view_set_shown (AnimEffectView *self, int position, gboolean shown)
{
  AnimSlotUse use = get_use (self, position);

  if (use.building == NULL || shown == !(self->hidden & get_bit (use)))
    return;

  self->hidden ^= get_bit (use);
  announce (self);
}

gboolean
anim_effect_view_is_damaged (AnimEffectView *self, gboolean *fixed)
{
  catch_up (self);
  *fixed = self->fixed;
  return self->damaged;
}

static void
add_to (AnimSlot *slot, const AnimField *field, int step)
{
  gint64 value = (gint64) * (const int *) anim_record_slot (&slot->record, field) + step;

  if (step != 0)
    anim_record_set_int (&slot->record, field, (int) CLAMP (value, G_MININT, G_MAXINT));
}

void
anim_effect_view_move (AnimEffectView *self, int dx, int dy)
{
  AnimProject *project = anim_session_get_project (self->session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autofree char *key = NULL;
  AnimSlotUse use;
  AnimSlot *slot;

  anim_effect_view_get_current (self, &use);
  if (use.building == NULL)
    return;

  slot = anim_slot_edit (anim_draft_edit (draft, use.building->record.id), use.type);
  add_to (slot, ANIM_SLOT_FIELD (X), dx);
  add_to (slot, ANIM_SLOT_FIELD (Y), dy);
  if (!anim_project_in_gesture (project))
    key = g_strdup_printf ("%u move %s", use.building->record.id, use.type->name);
  anim_project_commit (project, draft, _ ("Move Animation"), key);
}

static gboolean
set_field (
    AnimEffectView *self, AnimSlotUse use, const AnimField *field, const char *text, GError **error)
{
  AnimProject *project = anim_session_get_project (self->session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autofree char *key = NULL, *label = NULL;
  AnimSlot *slot;

  slot = anim_slot_edit (anim_draft_edit (draft, use.building->record.id), use.type);
  key = g_strdup_printf ("%u %s", use.building->record.id, anim_slot_get_key (use.type, field));
  /* Translators: an undo step, such as “Change Loop Count”. */
  label = g_strdup_printf (_ ("Change %s"), anim_slot_get_key (use.type, field));
  return anim_record_set_field (&slot->record, field, NULL, text, error) &&
         anim_project_commit (project, draft, label, key);
}

gboolean
anim_effect_view_set_field (AnimEffectView *self,
                            const AnimField *field,
                            const char *text,
                            GError **error)
{
  AnimSlotUse use;

  anim_effect_view_get_current (self, &use);
  return use.building == NULL || set_field (self, use, field, text, error);
}

GStrv
anim_effect_view_list_empty (AnimEffectView *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimAnimation *section = anim_session_get_animation (self->session);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const AnimField *field;

  /* The games' own order begins with the upgrades, which are the least used. */
  gssize first = anim_slot_find_key ("ActiveAnim", &field) - anim_slot_types;

  for (int i = 0;
       section != NULL && section->westwood.role == ANIM_ROLE_OTHER && i < ANIM_N_SLOT_TYPES; i++)
    {
      const AnimSlotType *type = &anim_slot_types[(first + i) % ANIM_N_SLOT_TYPES];

      if (!anim_slot_is_filled (anim_slot_get (section, type)) &&
          (type->in_tiberian_sun ||
           !anim_westwood_is_tiberian_sun (anim_snapshot_get_settings (snapshot))))
        g_strv_builder_add (names, type->keys[ANIM_SLOT_HEALTHY]);
    }
  return g_strv_builder_end (names);
}

void
anim_effect_view_fill (AnimEffectView *self, const char *key, const char *animation)
{
  const AnimField *field;
  AnimSlotUse use = { anim_session_get_animation (self->session),
                      anim_slot_find_key (key, &field) };
  g_autoptr (GString) text = g_string_new (NULL);

  anim_append_escaped (text, animation, "");
  self->slot = use.type;
  anim_project_end_run (anim_session_get_project (self->session));
  set_field (self, use, field, text->str, NULL);
}

AnimEffectView *
anim_effect_view_of (AnimSession *session)
{
  static const AnimListSource source = {
    "AnimSlotUseItem",
    count_uses,
    fill_use,
    { { "key", G_TYPE_STRING },
      { "name", G_TYPE_STRING },
      { "exists", G_TYPE_BOOLEAN },
      { "can-hide", G_TYPE_BOOLEAN },
      { "shown", G_TYPE_BOOLEAN } },
  };
  AnimEffectView *self = g_object_get_data (G_OBJECT (session), "anim-effect-view");

  if (self != NULL)
    return self;

  self = g_object_new (ANIM_TYPE_EFFECT_VIEW, NULL);
  self->session = session;
  self->list = anim_list_new (&source, self);
  g_object_set_data_full (G_OBJECT (session), "anim-effect-view", self, g_object_unref);
  g_signal_connect_object (get_playback (self), "compiled", G_CALLBACK (compiled), self,
                           G_CONNECT_SWAPPED);
  compiled (self);
  return self;
}

static void
anim_effect_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, ANIM_EFFECT_VIEW (object)->flight);
}

static void
anim_effect_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ANIM_EFFECT_VIEW (object)->flight = g_value_get_int (value);
  announce (ANIM_EFFECT_VIEW (object));
}

static void
anim_effect_view_finalize (GObject *object)
{
  AnimEffectView *self = ANIM_EFFECT_VIEW (object);

  g_object_unref (self->list);
  g_clear_pointer (&self->effect, anim_effect_free);
  g_array_unref (self->uses);
  g_free (self->building);

  G_OBJECT_CLASS (anim_effect_view_parent_class)->finalize (object);
}

static void
anim_effect_view_class_init (AnimEffectViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_effect_view_get_property;
  object_class->set_property = anim_effect_view_set_property;
  object_class->finalize = anim_effect_view_finalize;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("flight", NULL, NULL, 1, ANIM_EFFECT_TICKS - 1,
                                                     DEFAULT_FLIGHT,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
anim_effect_view_init (AnimEffectView *self)
{
  self->flight = DEFAULT_FLIGHT;
  self->uses = g_array_new (FALSE, FALSE, sizeof (AnimSlotUse));
}
