#include "model/anim-tweening.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-easing-text.h"
#include "core/anim-scalar.h"
#include "document/anim-settings.h"
#include "document/tweens/anim-tween-form.h"

/* The length of a sketch, or of a new tween, when the animation suggests none. */
#define DEFAULT_TICKS 30

struct _AnimTweening
{
  GObject parent_instance;

  AnimSession *session; /* its owner */
  AnimId animation;     /* that the selection was made in */
  int selected;
  AnimEasing sketch;
  AnimId sketch_curve;
  const AnimTweenProperty *sketch_property;
};

G_DEFINE_FINAL_TYPE (AnimTweening, anim_tweening, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (AnimTweening *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_ids (AnimTweening *self)
{
  self->animation = self->sketch_curve = 0;
  announce (self);
}

AnimTweening *
anim_tweening_new (AnimSession *session)
{
  AnimTweening *self = g_object_new (ANIM_TYPE_TWEENING, NULL);

  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_project (session), "reset", G_CALLBACK (forget_ids),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static AnimId
get_animation_id (AnimTweening *self)
{
  const AnimAnimation *original = anim_session_get_original (self->session);

  return original != NULL ? original->record.id : 0;
}

const AnimTweens *
anim_tweening_get_tweens (AnimTweening *self)
{
  const AnimAnimation *original = anim_session_get_original (self->session);

  return original != NULL ? original->tweens : NULL;
}

static guint
count_tweens (gpointer self)
{
  return MAX (anim_tweens_count (anim_tweening_get_tweens (self)) - 1, 0);
}

static void
fill_tween (gpointer self, guint position, GObject *item)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (self);
  const AnimTween *tween = &tweens->tree[position + 1];
  g_autofree char *summary = anim_tween_summarize (tween);
  int depth = 0;

  for (int index = (int) position + 1; (index = anim_tweens_get_parent (tweens, index)) > 0;)
    depth++;
  g_object_set (item, "title", anim_tween_get_title (tween), "summary", summary, "depth", depth,
                NULL);
}

AnimList *
anim_tweening_list_tweens (AnimTweening *self)
{
  static const AnimListSource source = {
    "AnimTweenItem",
    count_tweens,
    fill_tween,
    { { "title", G_TYPE_STRING }, { "summary", G_TYPE_STRING }, { "depth", G_TYPE_INT } },
  };

  return anim_list_follow (anim_list_new (&source, self), self);
}

int
anim_tweening_get_selected (AnimTweening *self)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (self);
  int count = anim_tweens_count (tweens);

  if (self->animation == get_animation_id (self))
    return MIN (self->selected, MAX (count - 1, 0));

  for (int i = 1; i < count; i++)
    if (tweens->tree[i].kind == ANIM_TWEEN_VALUE)
      return i;
  return 0;
}

static void
remember (AnimTweening *self, int index)
{
  self->animation = get_animation_id (self);
  self->selected = index;
}

void
anim_tweening_select (AnimTweening *self, int index)
{
  gboolean differs = index != anim_tweening_get_selected (self);

  remember (self, index);
  if (differs)
    announce (self);
}

const AnimTween *
anim_tweening_get_tween (AnimTweening *self)
{
  int selected = anim_tweening_get_selected (self);

  return selected > 0 ? &anim_tweening_get_tweens (self)->tree[selected] : NULL;
}

/* The selected tween if it is of a value, and so has the easing in hand. */
static const AnimTween *
get_eased (AnimTweening *self)
{
  const AnimTween *tween = anim_tweening_get_tween (self);

  return tween != NULL && tween->kind == ANIM_TWEEN_VALUE ? tween : NULL;
}

static AnimRate
get_tick_rate (AnimTweening *self)
{
  return anim_snapshot_get_tick_rate (anim_session_get_snapshot (self->session));
}

/* The session's animation as it plays, or NULL. */
static const AnimClip *
get_clip (AnimTweening *self)
{
  const AnimPlaythrough *playthrough =
      anim_playback_get_playthrough (anim_session_get_playback (self->session));

  return playthrough != NULL ? anim_playthrough_get_clip (playthrough) : NULL;
}

/* An endless animation never starts over, so an edit to a tween that is done would not be seen. */
static void
show_edit (AnimTweening *self)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);
  const AnimTweens *tweens = anim_tweening_get_tweens (self);
  int index = anim_tweening_get_selected (self);
  double end = index > 0 ? 0 : INFINITY;

  for (; index > 0; index = anim_tweens_get_parent (tweens, index))
    end = tweens->tree[index].start + tweens->tree[index].length - tweens->tree[index].delay;
  if (anim_playback_get_playing (playback) &&
      anim_rate_count (get_tick_rate (self), anim_playback_get_time (playback)) > end &&
      get_clip (self)->duration == ANIM_FOREVER)
    anim_playback_rewind (playback);
  announce (self);
}

/* Commits @tweens as part of @draft, and selects one. Either may be NULL. Going through the text
 * holds an edit to all that a file is held to, such as the nesting. */
static void
commit (AnimTweening *self,
        AnimDraft *draft,
        const AnimTweens *tweens,
        int select,
        const char *label,
        const char *aspect)
{
  AnimProject *project = anim_session_get_project (self->session);
  g_autoptr (AnimDraft) own = draft == NULL ? anim_project_edit (project) : NULL;
  g_autofree char *text = anim_tweens_to_string (tweens);
  g_autofree char *key = g_strdup_printf ("%u tween %d %s", get_animation_id (self), select,
                                          aspect != NULL ? aspect : "");
  g_autoptr (GError) error = NULL;

  draft = draft != NULL ? draft : own;
  if (tweens != NULL && !anim_record_set_field (anim_draft_edit (draft, get_animation_id (self)),
                                                ANIM_ANIMATION_FIELD (TWEENS), NULL, text, &error))
    {
      anim_session_tell (self->session, error->message, NULL, NULL);
      return;
    }

  remember (self, select);
  anim_project_commit (project, draft, label, aspect != NULL ? key : NULL);
  show_edit (self);
}

static int
count_pass_ticks (AnimTweening *self)
{
  const AnimClip *clip = get_clip (self);

  if (clip == NULL || (clip->definition->n_cels < 2 && clip->duration == ANIM_FOREVER))
    return DEFAULT_TICKS;
  return (int) anim_clamp ((double) anim_rate_beat_at (get_tick_rate (self), clip->runs[0].period),
                           1, ANIM_MAX_TWEEN_TICKS);
}

/* @curve may be NULL. */
static void
add (AnimTweening *self, AnimTween tween, const AnimCurve *curve)
{
  g_autoptr (AnimTweens) tweens = anim_tweens_copy (anim_tweening_get_tweens (self));
  int group = anim_tweening_get_selected (self), index;

  if (!anim_tween_is_group (&tweens->tree[group]))
    group = anim_tweens_get_parent (tweens, group);
  if (group == 0 && tween.kind != ANIM_TWEEN_DELAY && get_clip (self)->passes == ANIM_FOREVER)
    tween.repeat = -1;
  index = anim_tweens_add (tweens, group, &tween);
  if (curve != NULL)
    anim_tweens_set_easing (tweens, index, NULL, curve->record.name);
  commit (self, NULL, tweens, index, _ ("Add Tween"), NULL);
}

void
anim_tweening_add (AnimTweening *self, AnimTweenKind kind, const AnimTweenProperty *property)
{
  int ticks = count_pass_ticks (self);

  add (self,
       kind == ANIM_TWEEN_VALUE ? anim_tween_suggest (property, ticks)
                                : (AnimTween){ kind, .ticks = MAX (ticks / 4, 1) },
       NULL);
}

void
anim_tweening_remove (AnimTweening *self)
{
  g_autoptr (AnimTweens) tweens = anim_tweens_copy (anim_tweening_get_tweens (self));
  int selected = anim_tweening_get_selected (self);

  anim_tweens_remove (tweens, selected);
  commit (self, NULL, tweens, selected, _ ("Delete Tween"), NULL);
}

void
anim_tweening_move (AnimTweening *self, int step)
{
  g_autoptr (AnimTweens) tweens = anim_tweens_copy (anim_tweening_get_tweens (self));

  commit (self, NULL, tweens, anim_tweens_move (tweens, anim_tweening_get_selected (self), step),
          _ ("Move Tween"), NULL);
}

void
anim_tweening_change (AnimTweening *self, const AnimTween *tween, const char *aspect)
{
  g_autoptr (AnimTweens) tweens = anim_tweens_copy (anim_tweening_get_tweens (self));
  int selected = anim_tweening_get_selected (self);

  tweens->tree[selected] = *tween;
  anim_tweening_replace (self, tweens, aspect);
}

void
anim_tweening_replace (AnimTweening *self, const AnimTweens *tweens, const char *aspect)
{
  commit (self, NULL, tweens, anim_tweening_get_selected (self), _ ("Change Tween"), aspect);
}

AnimTween
anim_tweening_get_subject (AnimTweening *self)
{
  AnimTween tween;

  if (get_eased (self) != NULL)
    return *get_eased (self);

  tween = anim_tween_suggest (self->sketch_property, 1);
  tween.ticks = count_pass_ticks (self);
  tween.yoyo = false;
  tween.easing = anim_tweening_get_easing (self);
  return tween;
}

gboolean
anim_tweening_is_sketching (AnimTweening *self)
{
  return get_eased (self) == NULL;
}

void
anim_tweening_try_on (AnimTweening *self, const AnimTweenProperty *property)
{
  self->sketch_property = property;
  announce (self);
}

void
anim_tweening_keep_sketch (AnimTweening *self)
{
  add (self, anim_tweening_get_subject (self), anim_tweening_get_curve (self));
}

const AnimCurve *
anim_tweening_get_curve (AnimTweening *self)
{
  AnimId id = self->sketch_curve;

  if (get_eased (self) != NULL)
    id = anim_tweening_get_tweens (self)->curves[anim_tweening_get_selected (self)].id;
  return anim_snapshot_get (anim_session_get_snapshot (self->session), &anim_curve_kind, id);
}

AnimEasing
anim_tweening_get_easing (AnimTweening *self)
{
  const AnimCurve *curve = anim_tweening_get_curve (self);
  const AnimTween *tween = get_eased (self);

  if (curve != NULL)
    return curve->easing;
  return tween != NULL ? tween->easing : self->sketch;
}

char *
anim_tweening_dup_easing_text (AnimTweening *self)
{
  const AnimCurve *curve = anim_tweening_get_curve (self);
  GString *text;

  if (get_eased (self) != NULL)
    return anim_tweens_format_easing (anim_tweening_get_tweens (self),
                                      anim_tweening_get_selected (self));
  if (curve == NULL)
    return anim_easing_to_string (&self->sketch);

  text = g_string_new (NULL);
  anim_curve_append_use (text, curve->record.name);
  return g_string_free (text, FALSE);
}

/* Puts @easing, or @curve if there is one, in hand, as part of @draft, and commits that. */
static void
take_in_hand (AnimTweening *self,
              AnimDraft *draft,
              AnimEasing easing,
              const AnimRecord *curve,
              const char *label,
              const char *aspect)
{
  int selected = anim_tweening_get_selected (self);
  g_autoptr (AnimTweens) tweens = NULL;

  if (get_eased (self) != NULL)
    {
      tweens = anim_tweens_copy (anim_tweening_get_tweens (self));
      anim_tweens_set_easing (tweens, selected, &easing, curve != NULL ? curve->name : NULL);
    }
  else
    {
      self->sketch = easing;
      self->sketch_curve = curve != NULL ? curve->id : 0;
    }
  commit (self, draft, tweens, selected, label, aspect);
}

void
anim_tweening_use_easing (AnimTweening *self, const char *text)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (self->session));
  g_autofree char *name = NULL;
  AnimEasing easing;

  if (anim_curve_parse_use (text, &easing, &name, NULL) &&
      anim_curve_resolve (snapshot, text, &easing, NULL))
    take_in_hand (self, draft, easing,
                  name != NULL ? anim_snapshot_find (snapshot, &anim_curve_kind, name) : NULL,
                  _ ("Change Easing"), "easing");
}

static void
set_curve_easing (AnimCurve *curve, const AnimEasing *easing)
{
  curve->easing = *easing;
  anim_record_touch (&curve->record, &anim_curve_fields[ANIM_CURVE_EASING]);
}

void
anim_tweening_shape_easing (AnimTweening *self, const AnimEasing *easing)
{
  AnimProject *project = anim_session_get_project (self->session);
  const AnimCurve *curve = anim_tweening_get_curve (self);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autofree char *key = NULL;

  if (curve == NULL)
    {
      take_in_hand (self, draft, *easing, NULL, _ ("Change Easing"), "shape");
      return;
    }

  key = g_strdup_printf ("%u shape", curve->record.id);
  set_curve_easing (anim_draft_edit (draft, curve->record.id), easing);
  anim_project_commit (project, draft, _ ("Change Curve"), key);
  show_edit (self);
}

gboolean
anim_tweening_save_curve (AnimTweening *self, const char *name, GError **error)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (self->session));
  AnimCurve *curve = anim_record_new (&anim_curve_kind, "");
  AnimEasing easing = anim_tweening_get_easing (self);

  set_curve_easing (curve, &easing);
  if (!anim_draft_rename (draft, anim_draft_add (draft, curve), name, error))
    return FALSE;

  take_in_hand (self, draft, easing, &curve->record, _ ("Save Curve"), NULL);
  return TRUE;
}

void
anim_tweening_delete_curve (AnimTweening *self)
{
  AnimProject *project = anim_session_get_project (self->session);
  const AnimCurve *curve = anim_tweening_get_curve (self);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);

  if (self->sketch_curve == curve->record.id)
    self->sketch = curve->easing;
  anim_curve_remove (draft, curve->record.id);
  anim_project_commit (project, draft, _ ("Delete Curve"), NULL);
}

static int
count_eased_ticks (AnimTweening *self)
{
  const AnimTween *tween = get_eased (self);

  return tween != NULL ? tween->ticks : count_pass_ticks (self);
}

double
anim_tweening_get_progress (AnimTweening *self)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (playback);
  AnimTime time = anim_playback_get_time (playback);
  double ticks, length = count_eased_ticks (self);
  AnimTurn turn;

  if (playthrough == NULL)
    return 0;

  /* While another animation of the chain plays, this one is as it ended. */
  turn = anim_playthrough_seek (playthrough, time, 0).turn;
  if (anim_compiled_of (turn.clip.definition)->original->record.id != get_animation_id (self))
    turn = anim_playthrough_seek (playthrough, 0, 0).turn;
  ticks = anim_rate_count (get_tick_rate (self), MIN (time - turn.start, turn.clip.duration));

  if (get_eased (self) != NULL)
    return anim_tweens_get_progress (anim_tweening_get_tweens (self),
                                     anim_tweening_get_selected (self), ticks);
  if (time - turn.start >= turn.clip.duration)
    return 1;
  return ticks == length ? 1 : fmod (ticks, length) / length;
}

void
anim_tweening_seek (AnimTweening *self, double progress)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);
  const AnimTween *tween = get_eased (self);
  double tick = round (anim_clamp (progress, 0, 1) * count_eased_ticks (self));

  if (tween != NULL && isfinite (tween->start))
    tick += tween->start;
  anim_playback_set_playing (playback, FALSE);
  anim_playback_seek (playback, tick > 0 ? anim_rate_to_time (get_tick_rate (self), tick) : 0);
}

static void
anim_tweening_class_init (AnimTweeningClass *klass)
{
  changed_signal = g_signal_new ("changed", ANIM_TYPE_TWEENING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
anim_tweening_init (AnimTweening *self)
{
  self->sketch = (AnimEasing){ ANIM_EASING_BEZIER, .bezier = { 0.3, 0, 0.3, 1.3 } };
  self->sketch_property = anim_tween_get_property (&(AnimTween){ .channel = ANIM_CHANNEL_X });
}
