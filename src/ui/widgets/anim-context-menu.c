#include "ui/widgets/anim-context-menu.h"

#include "ui/widgets/anim-keys.h"

typedef struct
{
  GtkWidget *widget;
  AnimMenuFunc func;
  gpointer owner;
  GtkWidget *popover; /* the latest, which stays after it closes so that its action can run */
  GtkWidget *focus;   /* weak: what had the keyboard before */
} Menu;

static GMenuModel *
join_parts (const char *parts)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/AnimEditor/widgets/anim-context-menus.ui");
  g_auto (GStrv) ids = g_strsplit (parts, " ", -1);
  GMenu *menu = g_menu_new ();

  for (char **id = ids; *id != NULL; id++)
    {
      GMenuModel *part = G_MENU_MODEL (gtk_builder_get_object (builder, *id));

      for (int i = 0; i < g_menu_model_get_n_items (part); i++)
        {
          g_autoptr (GMenuItem) item = g_menu_item_new_from_model (part, i);

          g_menu_append_item (menu, item);
        }
    }
  return G_MENU_MODEL (menu);
}

static void
fill_button (GtkMenuButton *button, gpointer parts)
{
  g_autoptr (GMenuModel) model =
      gtk_menu_button_get_menu_model (button) == NULL ? join_parts (parts) : NULL;

  if (model != NULL)
    gtk_menu_button_set_menu_model (button, model);
}

void
anim_context_menu_give (GtkMenuButton *button, const char *parts)
{
  gtk_menu_button_set_create_popup_func (button, fill_button, (gpointer) parts, NULL);
}

void
anim_context_menu_place_under (GtkWidget *row, GtkWidget *list, graphene_point_t *place)
{
  graphene_rect_t area;

  if (gtk_widget_compute_bounds (row, list, &area))
    graphene_point_init (place, area.origin.x + area.size.width / 4,
                         area.origin.y + area.size.height);
}

/* This comes before the chosen action, which may send the keyboard elsewhere. */
static void
closed (Menu *menu)
{
  if (menu->focus != NULL && gtk_widget_get_mapped (menu->focus))
    gtk_widget_grab_focus (menu->focus);
}

static void
forget_popover (Menu *menu)
{
  if (menu->popover == NULL)
    return;

  g_signal_handlers_disconnect_by_func (gtk_widget_get_parent (menu->popover), forget_popover,
                                        menu);
  g_clear_weak_pointer (&menu->focus);
  g_clear_pointer (&menu->popover, gtk_widget_unparent);
}

/* A bin lays out a popover by itself, which a drawing or a list would not. */
static void
show (Menu *menu, gboolean by_pointer, graphene_point_t place)
{
  GtkWidget *bin = gtk_widget_get_ancestor (menu->widget, ADW_TYPE_BIN);
  const char *parts = menu->func (menu->owner, by_pointer, &place);
  g_autoptr (GMenuModel) model = parts != NULL ? join_parts (parts) : NULL;
  graphene_point_t at;

  if (model == NULL || !gtk_widget_get_mapped (menu->widget) ||
      !gtk_widget_compute_point (menu->widget, bin, &place, &at))
    return;

  forget_popover (menu);
  g_signal_connect_swapped (bin, "unrealize", G_CALLBACK (forget_popover), menu);
  g_set_weak_pointer (&menu->focus, gtk_root_get_focus (gtk_widget_get_root (bin)));
  menu->popover = gtk_popover_menu_new_from_model (model);
  g_object_set (menu->popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) CLAMP (at.x, 0, gtk_widget_get_width (bin) - 1),
                                 (int) CLAMP (at.y, 0, gtk_widget_get_height (bin) - 1), 1, 1 },
                NULL);
  g_signal_connect_swapped (menu->popover, "closed", G_CALLBACK (closed), menu);
  gtk_widget_set_parent (menu->popover, bin);
  gtk_popover_popup (GTK_POPOVER (menu->popover));
}

/* A menu that opened at the press would take the release, and what was pressed would stay lit. */
static void
released (Menu *menu, int n_press, double x, double y, GtkEventController *click)
{
  if (!(gtk_event_controller_get_current_event_state (click) & GDK_BUTTON1_MASK))
    show (menu, TRUE, GRAPHENE_POINT_INIT ((float) x, (float) y));
}

static void
show_by_key (Menu *menu)
{
  show (menu, FALSE,
        GRAPHENE_POINT_INIT ((float) gtk_widget_get_width (menu->widget) / 2,
                             (float) gtk_widget_get_height (menu->widget) / 2));
}

const AnimShortcut anim_context_menu_keys[] = {
  { .group = N_ ("Editing") },
  { "Menu <Shift>F10", N_ ("Context Menu"), G_CALLBACK (show_by_key) },
  { 0 },
};

void
anim_context_menu_attach (gpointer widget, AnimMenuFunc func, gpointer owner)
{
  Menu *menu = g_memdup2 (&(Menu){ widget, func, owner }, sizeof (Menu));
  gpointer click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_object_set_data_full (widget, "anim-context-menu", menu, g_free);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released), menu);
  gtk_widget_add_controller (widget, click);
  anim_keys_add (widget, anim_context_menu_keys, menu, NULL);
}
