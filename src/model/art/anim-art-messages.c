#include "model/art/anim-art-messages.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/reload/anim-reload.h"

typedef struct
{
  AnimSession *session;
  AnimId sprite;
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
  anim_project_commit (anim_session_get_project (session), draft, _ ("Convert to Ticks"), NULL);
}

static void
offer_taken (Offer *offer)
{
  anim_art_use_ticks (offer->session, offer->sprite);
}

static void
free_offer (gpointer offer, GClosure *closure)
{
  g_free (offer);
}

void
anim_art_offer_ticks (AnimSession *session, AnimId sprite)
{
  g_autofree char *text = NULL;
  AnimTickOffer example;
  GClosure *action;

  if (!anim_ticks_offer (anim_session_get_snapshot (session), sprite, &example))
    return;

  action =
      g_cclosure_new_swap (G_CALLBACK (offer_taken),
                           g_memdup2 (&(Offer){ session, sprite }, sizeof (Offer)), free_offer);
  g_object_watch_closure (G_OBJECT (session), action);
  text = anim_tick_offer_describe (example);
  anim_session_tell (session, text, _ ("_Convert"), action);
}
