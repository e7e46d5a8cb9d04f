#include "ui/window/anim-offers.h"

#include "ui/dialogs/anim-questions.h"
#include "ui/window/anim-guard.h"

/* A window's claimed recoveries. The question, if there is one, is about the first. */
struct AnimOffers
{
  GPtrArray *waiting;
  gboolean asking;
};

typedef struct
{
  char *path;
  GPtrArray *found;
} Search;

static void ask_next (AnimWindow *window);

static AnimJobs *
get_jobs (AnimWindow *window)
{
  return anim_session_get_jobs (anim_window_get_session (window));
}

void
anim_offers_free (AnimOffers *offers)
{
  g_ptr_array_unref (offers->waiting);
  g_free (offers);
}

AnimOffers *
anim_offers_new (AnimWindow *window)
{
  AnimOffers *offers = g_new0 (AnimOffers, 1);

  offers->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_recovery_free);
  g_signal_connect_object (get_jobs (window), "notify::label", G_CALLBACK (ask_next), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (window, "show", G_CALLBACK (ask_next), NULL);
  return offers;
}

static void
restore (AnimWindow *window, AnimRecovery *recovery)
{
  AnimWindow *home = anim_window_find_document (window, recovery->real_path);

  if (home != NULL &&
      !anim_disk_state_has_edits (anim_session_get_disk_state (anim_window_get_session (home))))
    gtk_window_present (GTK_WINDOW (home));
  else
    home = anim_window_get_blank (window);
  anim_autosave_restore (anim_guard_get_autosave (anim_window_get_guard (home)), recovery);
}

static void
answered (AnimWindow *window, const char *response)
{
  AnimOffers *offers = anim_window_get_offers (window);
  g_autoptr (AnimRecovery) recovery = NULL;

  if (!offers->asking || anim_window_get_guard (window) == NULL)
    return;

  recovery = g_ptr_array_steal_index (offers->waiting, 0);
  if (g_str_equal (response, "restore"))
    restore (window, g_steal_pointer (&recovery));
  else if (g_str_equal (response, "discard"))
    anim_recovery_discard (g_steal_pointer (&recovery));
  offers->asking = FALSE;
  ask_next (window);
}

static void
ask_next (AnimWindow *window)
{
  AnimOffers *offers = anim_window_get_offers (window);

  if (offers->asking || offers->waiting->len == 0 ||
      !gtk_widget_get_visible (GTK_WIDGET (window)) ||
      anim_jobs_get_label (get_jobs (window)) != NULL)
    return;

  offers->asking = TRUE;
  g_signal_connect_object (anim_question_recovery (GTK_WINDOW (window), offers->waiting->pdata[0]),
                           "response", G_CALLBACK (answered), window, G_CONNECT_SWAPPED);
}

static gboolean
search_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  search->found = anim_recovery_claim (search->path);
  return TRUE;
}

static void
search_done (gpointer window, gpointer data, const GError *error)
{
  g_ptr_array_extend_and_steal (anim_window_get_offers (window)->waiting,
                                g_steal_pointer (&((Search *) data)->found));
  ask_next (window);
}

static void
free_search (gpointer data)
{
  Search *search = data;

  g_clear_pointer (&search->found, g_ptr_array_unref);
  g_free (search->path);
  g_free (search);
}

void
anim_offers_start (AnimWindow *window, const char *path)
{
  static const AnimJobFuncs funcs = { search_work, search_done, free_search };

  anim_jobs_start (get_jobs (window), NULL, &funcs, window,
                   g_memdup2 (&(Search){ g_strdup (path) }, sizeof (Search)), NULL);
}
