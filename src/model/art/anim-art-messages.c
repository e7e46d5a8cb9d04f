#include "model/art/anim-art-messages.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/characters/anim-join.h"
#include "document/reload/anim-reload.h"
#include "model/anim-problems.h"
#include "model/library/anim-many.h"

typedef struct
{
  AnimSession *session;
  void (*take) (AnimSession *session, AnimId id);
  AnimId id;
} Offer;

static char *
describe_changes (AnimSession *session, const GPtrArray *notes)
{
  g_autoptr (GHashTable) sprites = g_hash_table_new (NULL, NULL);
  g_autofree char *summary = NULL;
  const AnimAnimation *animation = NULL;
  const AnimRecord *to_review = NULL;
  int n_sprites = 0, n_reviews = 0;

  for (guint i = 0; i < notes->len; i++)
    {
      const AnimDiagnostic *note = notes->pdata[i];

      if (!g_str_equal (note->code, ANIM_CODE_ART_CHANGED))
        continue;
      g_hash_table_add (sprites, GUINT_TO_POINTER (note->record));
      if (n_sprites++ == 0)
        summary = g_strdup (note->message);
    }

  while (n_sprites > 0 && (animation = anim_snapshot_next (anim_session_get_snapshot (session),
                                                           &anim_animation_kind, animation)))
    if ((g_hash_table_contains (sprites, GUINT_TO_POINTER (animation->sprite.id)) ||
         anim_facings_use_any (animation, sprites)) &&
        (animation->review != ANIM_REVIEW_NONE || animation->missing != NULL))
      {
        to_review = &animation->record;
        n_reviews++;
      }

  if (n_sprites > 1)
    {
      g_free (summary);
      summary = g_strdup_printf (
          ngettext ("The art of %d sprite changed", "The art of %d sprites changed", n_sprites),
          n_sprites);
    }

  if (summary == NULL || to_review == NULL)
    return g_steal_pointer (&summary);
  if (n_reviews == 1)
    /* Translators: what changed in the art, and an animation’s name. */
    return g_strdup_printf (_ ("%s. Review “%s”"), summary, to_review->name);
  return g_strdup_printf (
      ngettext ("%s. Review %d animation", "%s. Review %d animations", n_reviews), summary,
      n_reviews);
}

void
anim_art_tell_changes (AnimSession *session, const GPtrArray *notes, gboolean undoable)
{
  g_autofree char *text = describe_changes (session, notes);

  if (text != NULL && undoable)
    anim_session_tell_undoable (session, text);
  else if (text != NULL)
    anim_session_tell (session, text, NULL, NULL);
}

void
anim_art_tell_slicing (AnimSession *session, AnimId id, const char *done)
{
  const AnimSprite *sprite = anim_snapshot_get (anim_session_get_snapshot (session), NULL, id);

  /* Translators: the first part is such as “Found 8 cells of 16×16”. */
  g_autofree char *doubt = g_strdup_printf (_ ("%s, but another grid may be right"), done);

  anim_session_tell (session, anim_sprite_is_in_doubt (sprite) ? doubt : done, NULL, NULL);
}

char *
anim_tick_offer_describe (AnimTickOffer offer)
{
  return g_strdup_printf (
      ngettext ("Read %d ms as %d tick?", "Read %d ms as %d ticks?", offer.ticks), offer.ms,
      offer.ticks);
}

void
anim_art_use_ticks (AnimSession *session, AnimId sprite)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));

  anim_ticks_apply (draft, sprite);
  anim_many_commit_alone (session, draft, _ ("Convert to Ticks"));
}

static void
offer_taken (Offer *offer)
{
  offer->take (offer->session, offer->id);
}

static void
free_offer (gpointer offer, GClosure *closure)
{
  g_free (offer);
}

static GClosure *
make_offer (AnimSession *session, void (*take) (AnimSession *, AnimId), AnimId id)
{
  GClosure *action =
      g_cclosure_new_swap (G_CALLBACK (offer_taken),
                           g_memdup2 (&(Offer){ session, take, id }, sizeof (Offer)), free_offer);

  g_object_watch_closure (G_OBJECT (session), action);
  return action;
}

void
anim_art_offer_ticks (AnimSession *session, AnimId sprite)
{
  g_autofree char *text = NULL;
  AnimTickOffer example;

  if (!anim_ticks_offer (anim_session_get_snapshot (session), sprite, &example))
    return;

  text = anim_tick_offer_describe (example);
  anim_session_tell (session, text, _ ("_Convert"),
                     make_offer (session, anim_art_use_ticks, sprite));
}

void
anim_art_tell_notes (AnimSession *session, GPtrArray *notes)
{
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u note is in the list of problems",
                                 "%u notes are in the list of problems", notes->len),
                       notes->len);

  anim_problems_add_notes (anim_session_get_problems (session), notes);
  if (notes->len > 0)
    anim_session_tell (session,
                       notes->len == 1 ? ((AnimDiagnostic *) notes->pdata[0])->message : count,
                       NULL, NULL);
}

void
anim_art_join_facings (AnimSession *session, AnimId first)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  guint count = anim_join_facings (draft, anim_session_get_snapshot (session), first, notes);
  g_autofree char *done = g_strdup_printf (
      ngettext ("Joined %u animation into facings", "Joined %u animations into facings", count),
      count);

  if (count > 0 && anim_project_commit (project, draft, _ ("Join Facings"), NULL))
    anim_session_tell_undoable (session, done);
  else if (count == 0 && notes->len == 0)
    anim_session_tell (session, _ ("No animations have names such as “walk_down” and “walk_up”"),
                       NULL, NULL);
  anim_art_tell_notes (session, notes);
}

void
anim_art_offer_facings (AnimSession *session, AnimId first)
{
  guint count = anim_join_count (anim_session_get_snapshot (session), first);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Join %u animation into facings?", "Join %u animations into facings?", count),
      count);

  if (count > 0)
    anim_session_tell (session, text, _ ("_Join"),
                       make_offer (session, anim_art_join_facings, first));
}
