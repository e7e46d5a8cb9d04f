#include "document/reload/anim-review.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/anim-animation-check.h"
#include "document/anim-cels.h"
#include "document/reload/anim-facing-cels.h"
#include "document/reload/anim-missing.h"

/* In the order of the bits of AnimReview. */
static const char *const keywords[] = { "repainted",   "guessed", "in-between", "tag-gone",
                                        "tag-changed", "merged",  NULL };

static gboolean
parse_review (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) words = anim_split_list (text);
  int bit;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      {
        if (!anim_parse_keyword (*word, keywords, &bit, error))
          return FALSE;
        *(AnimReview *) slot |= 1 << bit;
      }
  return TRUE;
}

static void
format_review (const AnimField *field, gconstpointer slot, GString *out)
{
  for (int bit = 0; keywords[bit] != NULL; bit++)
    if ((*(const AnimReview *) slot >> bit & 1) != 0)
      g_string_append_printf (out, "%s;", keywords[bit]);
}

const AnimFieldType anim_review_type = { sizeof (AnimReview), parse_review, format_review };

void
anim_review_set (AnimAnimation *animation, AnimReview reason, gboolean set)
{
  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (REVIEW),
                       (int) (set ? animation->review | reason : animation->review & ~reason));
}

/* Appends the frames on offer that lie on the way from frame @from to frame @to. It adds none if
 * the way passes a frame that the animation shows elsewhere, as on a jump back. */
static void
add_offered (const AnimAnimation *animation, int from, int to, GArray *frames)
{
  int step = from < to ? 1 : -1;
  guint start = frames->len;

  if (anim_frame_history_find (animation, from) == NULL ||
      anim_frame_history_find (animation, to) == NULL)
    return;

  for (int frame = from + step; from != to && frame != to; frame += step)
    {
      const AnimFrameHistory *history = anim_frame_history_find (animation, frame);

      if (history != NULL && !history->offered)
        {
          g_array_set_size (frames, start);
          return;
        }
      if (history != NULL)
        g_array_append_val (frames, frame);
    }
}

GArray *
anim_review_list_in_betweens (const AnimAnimation *animation)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int));
  const GArray *cels = animation->frames;

  for (guint i = 1; (animation->review & ANIM_REVIEW_IN_BETWEEN) && cels && i < cels->len; i++)
    add_offered (animation, g_array_index (cels, int, i - 1), g_array_index (cels, int, i), frames);
  return frames;
}

/* A new cel lasts as long as the one before it. */
static void
add_in_betweens (AnimDraft *draft, AnimId id, const char *keyword)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  AnimDefinition before = anim_animation_define (animation, anim_draft_peek (draft));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));

  for (int entry = 0; before.frames != NULL && entry < before.n_cels; entry++)
    {
      g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));

      if (entry > 0)
        add_offered (animation, before.frames[entry - 1], before.frames[entry], frames);
      for (guint i = 0; i < frames->len; i++)
        g_array_append_vals (entries, &(AnimCelSource){ -1, g_array_index (frames, int, i) }, 1);
      g_array_append_vals (entries, &(AnimCelSource){ entry, before.frames[entry] }, 1);
    }
  if ((int) entries->len <= before.n_cels)
    return;

  anim_cels_rearrange_entries (animation, &before, entries);
  for (guint i = 1; animation->durations != NULL && i < entries->len; i++)
    if (g_array_index (entries, AnimCelSource, i).old_index < 0)
      g_array_index (animation->durations, AnimDuration, i) =
          anim_animation_get_duration (animation, (int) i - 1);
  anim_review_set (animation, ANIM_REVIEW_IN_BETWEEN, FALSE);
}

static void
dismiss (AnimDraft *draft, AnimId id, const char *keyword)
{
  int bit;

  if (anim_parse_keyword (keyword, keywords, &bit, NULL))
    anim_review_set (anim_draft_edit (draft, id), 1 << bit, FALSE);
}

AnimFix
anim_review_get_dismissal (const AnimDiagnostic *diagnostic)
{
  gboolean asks = diagnostic->field == ANIM_ANIMATION_FIELD (REVIEW) &&
                  g_str_equal (diagnostic->code, ANIM_CODE_ART_REVIEW);

  return (AnimFix){ NULL, asks ? dismiss : NULL, diagnostic->fix.argument };
}

void
anim_review_dismiss_all (AnimDraft *draft)
{
  const AnimAnimation *animation = NULL;

  while (
      (animation = anim_snapshot_next (anim_draft_peek (draft), &anim_animation_kind, animation)))
    if (animation->review != ANIM_REVIEW_NONE)
      {
        AnimAnimation *copy = anim_draft_edit (draft, animation->record.id);

        anim_record_reset (&copy->record, ANIM_ANIMATION_FIELD (REVIEW));
        animation = copy;
      }
}

static void
ask (AnimCheck *check, AnimReview reason, const char *why, const char *label, AnimFixFunc fix)
{
  if (((const AnimAnimation *) check->record)->review & reason)
    anim_diagnostic_offer_fix (
        /* Translators: an animation's name, and why to look at it. */
        ANIM_REPORT (WARNING, ANIM_CODE_ART_REVIEW, REVIEW, _ ("Review “%s”: %s"),
                     check->record->name, why),
        label, fix, keywords[g_bit_nth_lsf (reason, -1)]);
}

static void
check_in_betweens (AnimCheck *check, const AnimAnimation *animation)
{
  g_autoptr (GArray) frames = anim_review_list_in_betweens (animation);
  g_autofree char *why = NULL;
  gboolean several = FALSE;

  if (frames->len == 0)
    return;

  for (guint i = 1; i < frames->len; i++)
    several |= g_array_index (frames, int, i) != g_array_index (frames, int, 0);
  why = g_strdup_printf (several ? _ ("frame %d and others are new between its cels")
                                 : _ ("frame %d is new between two of its cels"),
                         g_array_index (frames, int, 0) + check->first_number);
  ask (check, ANIM_REVIEW_IN_BETWEEN, why, several ? _ ("Add Frames") : _ ("Add Frame"),
       add_in_betweens);
}

static void
discard (AnimDraft *draft, AnimId id, const char *argument)
{
  anim_record_reset (anim_draft_edit (draft, id), ANIM_ANIMATION_FIELD (MISSING));
}

static void
check_missing (AnimCheck *check, const AnimAnimation *animation)
{
  guint count = animation->missing != NULL ? animation->missing->len : 0;
  g_autofree char *carried = anim_missing_describe_marks (animation);
  AnimDiagnostic *report;

  if (count == 0)
    return;

  if (animation->frames != NULL && animation->frames->len == 0)
    report = ANIM_REPORT (
        ERROR, ANIM_CODE_DRAWING_MISSING, MISSING,
        _ ("All its drawings are missing from the art. Its cels come back when they do"));
  else if (*carried != '\0')
    report = ANIM_REPORT (
        ERROR, ANIM_CODE_DRAWING_MISSING, MISSING,
        /* Translators: %s is a list of the names of boxes, points and events. */
        ngettext (
            "The art has lost the drawing of %u cel, with %s. The cel comes back when it does",
            "The art has lost the drawings of %u cels, with %s. The cels come back when they do",
            count),
        count, carried);
  else
    report = ANIM_REPORT (
        WARNING, ANIM_CODE_DRAWING_MISSING, MISSING,
        ngettext ("%u cel is set aside, since its drawing is missing from the art",
                  "%u cels are set aside, since their drawings are missing from the art", count),
        count);
  anim_diagnostic_offer_fix (report, ngettext ("Discard Cel", "Discard Cels", count), discard,
                             NULL);
}

static void
keep_stand_ins (AnimDraft *draft, AnimId id, const char *name)
{
  AnimBearing bearing;
  AnimFacing *facing;

  anim_bearing_parse (name, &bearing, NULL);
  facing = anim_animation_edit_facing (anim_draft_edit (draft, id), bearing);
  anim_record_reset (&facing->record, ANIM_FACING_FIELD (DRAWINGS));
}

static void
check_lacking (AnimCheck *check, const AnimAnimation *animation, const AnimFacing *facing)
{
  int count = anim_facing_count_lacking (facing);
  AnimDiagnostic *report;

  if (count == 0 || anim_facing_get_sprite_id (facing, animation) == 0)
    return;

  if (count == (int) facing->drawings->len)
    report = ANIM_REPORT (ERROR, ANIM_CODE_DRAWING_MISSING, FACINGS,
                          _ ("Facing %s: all its drawings are missing from the art"),
                          facing->record.name);
  else
    report = ANIM_REPORT (
        WARNING, ANIM_CODE_DRAWING_MISSING, FACINGS,
        ngettext (
            "Facing %s: the art has no drawing for %d cel, so the frame beside it stands in",
            "Facing %s: the art has no drawings for %d cels, so the frames beside them stand in",
            count),
        facing->record.name, count);
  report->line = facing->line;
  anim_diagnostic_offer_fix (report, _ ("Keep Frames"), keep_stand_ins, facing->record.name);
}

void
anim_review_check (AnimCheck *check, const AnimAnimation *animation)
{
  check_missing (check, animation);
  for (guint i = 0; animation->facings != NULL && i < animation->facings->len; i++)
    check_lacking (check, animation, animation->facings->pdata[i]);
  ask (check, ANIM_REVIEW_GUESSED, _ ("it is a guess which drawings its cels and marks belong on"),
       NULL, NULL);
  ask (check, ANIM_REVIEW_REPAINTED, _ ("its boxes or points are on a repainted frame"), NULL,
       NULL);
  ask (check, ANIM_REVIEW_MERGED,
       _ ("its cels moved with the art, and its keys were changed elsewhere, as by a merge"), NULL,
       NULL);
  check_in_betweens (check, animation);
  ask (check, ANIM_REVIEW_TAG_GONE, _ ("its tag is gone"), NULL, NULL);
  ask (check, ANIM_REVIEW_TAG_CHANGED, _ ("its tag changed, and your own cels were kept"), NULL,
       NULL);
}
