showView(JSON.parse(byId("data").textContent));
